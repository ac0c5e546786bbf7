/* The board as tiles of 16x16 cells, each worked out when a search first comes near. */
#pragma once

#include "solvers/block_move/auto/pose_vectors.h"
#include "solvers/board.h"

/* Two bits a pose. One that is `seen` but does not fit is a target, at which the search ends. */
typedef struct {
    TilePoses fits, seen;
} Tile;

/* Row by row, inside a border of tiles that are all wall. A quad is named by the first of its four. */
typedef struct {
    const Board *board;
    Tile *tiles;
    bool *prepared;
    uint32_t stride, count;
} TileGrid;

/* False when memory runs out. Clear it in either case. */
bool tile_grid_init(TileGrid *grid, const Board *board);
void tile_grid_clear(TileGrid *grid);

void tile_prepare(TileGrid *grid, uint32_t tile);

/* The four tiles of a quad, ready for use. */
ALWAYS_INLINE void quad_tiles(TileGrid *grid, uint32_t quad, Tile *tiles[4])
{
    for (uint32_t i = 0; i < 4; i++) {
        uint32_t tile = quad + i / 2 * grid->stride + i % 2;
        if (!grid->prepared[tile])
            tile_prepare(grid, tile);
        tiles[i] = &grid->tiles[tile];
    }
}

/* The quad that has a cell in its middle 16x16. */
static inline uint32_t quad_around(const TileGrid *grid, size_t row, size_t col)
{
    return (uint32_t)((row + TILE_SIDE / 2) / TILE_SIDE * grid->stride + (col + TILE_SIDE / 2) / TILE_SIDE);
}

static inline Tile *tile_at(const TileGrid *grid, size_t row, size_t col)
{
    return &grid->tiles[(row / TILE_SIDE + 1) * grid->stride + col / TILE_SIDE + 1];
}
