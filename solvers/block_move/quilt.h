/* The board as patches of 16x16 cells, each worked out when a search first comes near. */
#pragma once

#include "solvers/block_move/window.h"
#include "solvers/board.h"

/* Two bits a pose. One that is `seen` but does not fit is a target, at which the search ends. */
typedef struct {
    Patch fits, seen;
} Block;

/* Row by row, inside a border of blocks that are all wall. A window is named by the first of its four. */
typedef struct {
    const Board *board;
    Block *blocks;
    bool *derived;
    uint32_t stride, count;
} Quilt;

/* False when memory runs out. Clear it in either case. */
bool quilt_init(Quilt *quilt, const Board *board);
void quilt_clear(Quilt *quilt);

void quilt_derive(Quilt *quilt, uint32_t block);

/* The four blocks of a window, ready for use. */
ALWAYS_INLINE void quilt_window(Quilt *quilt, uint32_t window, Block *blocks[4])
{
    for (uint32_t i = 0; i < 4; i++) {
        uint32_t block = window + i / 2 * quilt->stride + i % 2;
        if (!quilt->derived[block])
            quilt_derive(quilt, block);
        blocks[i] = &quilt->blocks[block];
    }
}

/* The window that has a cell in its middle 16x16. */
static inline uint32_t window_round(const Quilt *quilt, size_t row, size_t col)
{
    return (uint32_t)((row + PATCH_SIDE / 2) / PATCH_SIDE * quilt->stride +
                      (col + PATCH_SIDE / 2) / PATCH_SIDE);
}

static inline Block *block_at(const Quilt *quilt, size_t row, size_t col)
{
    return &quilt->blocks[(row / PATCH_SIDE + 1) * quilt->stride + col / PATCH_SIDE + 1];
}
