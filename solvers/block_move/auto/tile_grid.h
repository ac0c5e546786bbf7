/* The board as tiles (window.h), which are worked out when a search first comes near. */
#pragma once

#include "solvers/block_move/auto/window.h"
#include "solvers/board.h"

/* Two bits a pose. One that is `seen` but does not fit is a target, at which the search ends. */
typedef struct {
    TilePoses fits, seen;
} Tile;

enum { UNPREPARED = 0, PLAIN = 1, HAS_TARGET = 2 }; /* the states of a tile */

/* Row by row, inside a border of tiles that are all wall. A window is named by the first of its four. */
typedef struct {
    const Board *board;
    Tile *tiles;
    uint32_t *notes; /* one for each window, for the search; 0 at first */
    uint8_t *states;
    size_t stride;
} TileGrid;

/* A grid lies in that many bytes of zeroed memory, which stay the caller's. */
size_t tile_grid_bytes(const Board *board);
TileGrid tile_grid_in(void *memory, const Board *board);

/* Prepares those of a window's tiles that are not yet. */
void window_prepare(const TileGrid *grid, uint32_t window);

/* Whether its tiles are all prepared, and hold no target. */
ALWAYS_INLINE bool window_is_plain(const TileGrid *grid, uint32_t window)
{
    const uint8_t *top = grid->states + window, *bottom = top + grid->stride;
    return top[0] & top[1] & bottom[0] & bottom[1] & PLAIN;
}

/* A window's tiles, as its sides. */
typedef struct {
    Side fits[2], seen[2];
} Ground;

ALWAYS_INLINE Ground ground_at(const TileGrid *grid, uint32_t window, bool wide)
{
    const Tile *top = grid->tiles + window, *bottom = top + grid->stride;
    return (Ground){
        .fits = {side_of(top[0].fits, bottom[0].fits, wide), side_of(top[1].fits, bottom[1].fits, wide)},
        .seen = {side_of(top[0].seen, bottom[0].seen, wide), side_of(top[1].seen, bottom[1].seen, wide)}};
}

/* The window that has a cell in its middle 8x8. */
static inline uint32_t window_around(const TileGrid *grid, size_t row, size_t col)
{
    return (uint32_t)((row + TILE_SIDE / 2) / TILE_SIDE * grid->stride + (col + TILE_SIDE / 2) / TILE_SIDE);
}
