/* Where the robot fits, 64 cells at a time. A pose is named by its left or upper cell. */
#pragma once

#include "solvers/board.h"

typedef struct {
    uint64_t flat, upright;
    uint64_t square; /* the 2x2 square from this cell is free, so the robot can turn in it */
} Masks;

/* The free cells of one word of a row. Cells off the board are not free. */
static inline uint64_t free_at(const Board *board, size_t row, size_t word)
{
    if (row >= board->rows || word >= board->stride)
        return 0;
    uint64_t cells = ~board_row(board, row)[word];
    return word + 1 < board->stride ? cells : cells & UINT64_MAX >> (-board->cols % 64);
}

static inline uint64_t flat_at(const Board *board, size_t row, size_t word)
{
    uint64_t here = free_at(board, row, word);
    return here & (here >> 1 | free_at(board, row, word + 1) << 63);
}

static inline Masks masks_at(const Board *board, size_t row, size_t word)
{
    uint64_t flat = flat_at(board, row, word);
    return (Masks){flat, free_at(board, row, word) & free_at(board, row + 1, word),
                   flat & flat_at(board, row + 1, word)};
}

static inline Masks masks_common(Masks a, Masks b)
{
    return (Masks){a.flat & b.flat, a.upright & b.upright, a.square & b.square};
}

static inline Masks masks_joined(Masks a, Masks b)
{
    return (Masks){a.flat | b.flat, a.upright | b.upright, a.square | b.square};
}

static inline Masks masks_without(Masks a, Masks b)
{
    return (Masks){a.flat & ~b.flat, a.upright & ~b.upright, a.square & ~b.square};
}

static inline bool masks_any(Masks masks)
{
    return masks.flat | masks.upright | masks.square;
}
