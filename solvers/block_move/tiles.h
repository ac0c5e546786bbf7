/* The board as 8x8 tiles, one word a tile for each kind of place, worked out when a search first comes near.
 *
 * A frontier is mostly a diagonal. A word that holds a piece of a row has one of its poses; a tile has eight.
 */
#pragma once

#include "solvers/block_move/masks.h"
#include "solvers/board.h"

/* Cell (row, col) of a tile is bit 8 * row + col. */
#define FIRST_COLUMN UINT64_C(0x0101010101010101)
#define LAST_COLUMN (FIRST_COLUMN << 7)

typedef struct {
    Masks open;              /* the places where the robot fits, and that the search has not settled */
    uint32_t queued_at;      /* a guess at where the tile waits in the queue */
    uint32_t target : 30;    /* 1 + the index of a target in this tile, or 0 */
    uint32_t derived : 1;    /* `open` has been worked out */
    uint32_t surrounded : 1; /* and so have its four neighbours' */
} Tile;

/* Row by row, inside a border of tiles that are all wall. */
typedef struct {
    const Board *board;
    Tile *tiles;
    uint32_t stride, count;
} Tiling;

/* False when memory runs out. */
bool tiling_init(Tiling *tiling, const Board *board);
void tiling_clear(Tiling *tiling);

/* Makes a tile `surrounded`. */
void tiling_surround(Tiling *tiling, uint32_t tile);

/* The tile that holds a cell, and the cell's bit in it. */
static inline uint32_t tile_of(const Tiling *tiling, size_t row, size_t col)
{
    return (uint32_t)((row / 8 + 1) * tiling->stride + col / 8 + 1);
}

static inline uint64_t bit_of(size_t row, size_t col)
{
    return UINT64_C(1) << (row % 8 * 8 + col % 8);
}
