/* Where the robot fits, 64 cells at a time. A place is a pose or a 2x2 square, named by its top-left cell.
 *
 *   free         1111.11.
 *   free below   .1111111
 *   flat         111..1..   free & free >> 1
 *   upright      .111.11.   free & free below
 *   square       .11..1..   flat & flat below
 */
#pragma once

#include "solvers/board.h"

typedef struct {
    uint64_t flat, upright;
    uint64_t square; /* the 2x2 square from this cell is free, so the robot can turn in it */
} Masks;

typedef struct {
    uint64_t free, flat;
} RowWord;

/* One word of a row. Cells off the board are not free. For the last word of 69 columns:
 *
 *   walls   .1......
 *   mask    11111...   all ones, shifted by the 59 columns that the word lacks
 *   free    1.111...
 */
static inline RowWord row_word(const Board *board, size_t row, size_t word)
{
    if (row >= board->rows || word >= board->stride)
        return (RowWord){0};
    const uint64_t *walls = board_row(board, row) + word;
    uint64_t more = word + 1 < board->stride,
             cells = ~walls[0] & UINT64_MAX >> (more ? 0 : -board->cols % 64);
    return (RowWord){.free = cells, .flat = cells & (cells >> 1 | (~walls[more] & more) << 63)};
}

static inline Masks masks_between(RowWord row, RowWord below)
{
    return (Masks){.flat = row.flat, .upright = row.free & below.free, .square = row.flat & below.flat};
}

static inline Masks masks_at(const Board *board, size_t row, size_t word)
{
    return masks_between(row_word(board, row, word), row_word(board, row + 1, word));
}

static inline Masks masks_common(Masks a, Masks b)
{
    return (Masks){.flat = a.flat & b.flat, .upright = a.upright & b.upright, .square = a.square & b.square};
}

static inline Masks masks_joined(Masks a, Masks b)
{
    return (Masks){.flat = a.flat | b.flat, .upright = a.upright | b.upright, .square = a.square | b.square};
}

static inline Masks masks_without(Masks a, Masks b)
{
    return (Masks){
        .flat = a.flat & ~b.flat, .upright = a.upright & ~b.upright, .square = a.square & ~b.square};
}

static inline bool masks_any(Masks masks)
{
    return masks.flat | masks.upright | masks.square;
}
