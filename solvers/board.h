/* A grid of cells, one bit each. A marked cell is a wall in block-move and a file in wallpaper. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { BOARD_MAX_SIDE = 32768 };

/* Cell (row, col) is bit col % 64 of word col / 64 of its row. Bits past the last column are clear.
 *
 * So the pictures of words in solvers/ put bit 0 at the left, as the board does: `<< 1` moves a cell to the
 * right, and a carry runs to the right. A dot is a clear bit, and only the first few bits are shown. */
typedef struct {
    size_t rows, cols;
    size_t stride; /* words in a row */
    uint64_t *words;
    size_t capacity; /* rows that `words` has room for */
} Board;

/* A board with no cell marked, or NULL when memory runs out. Release it with board_free. */
Board *board_new(size_t rows, size_t cols);
void board_free(Board *board);

/* Makes room for `capacity` rows, the new ones clear. False when memory runs out. */
bool board_reserve(Board *board, size_t capacity);

static inline uint64_t *board_row(const Board *board, size_t row)
{
    return board->words + row * board->stride;
}

static inline bool board_marked(const Board *board, size_t row, size_t col)
{
    return board_row(board, row)[col / 64] >> (col % 64) & 1;
}

static inline void board_set(Board *board, size_t row, size_t col, bool marked)
{
    uint64_t *word = &board_row(board, row)[col / 64], bit = UINT64_C(1) << (col % 64);
    *word = marked ? *word | bit : *word & ~bit;
}

/* Marks or clears the part of a rectangle that lies on the board. */
void board_fill(Board *board, size_t top, size_t left, size_t height, size_t width, bool marked);
