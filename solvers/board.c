#include "solvers/board.h"

#include <stdlib.h>

#include "solvers/pages.h"

static size_t bytes_for(const Board *board, size_t rows)
{
    return rows * board->stride * sizeof *board->words;
}

Board *board_new(size_t rows, size_t cols)
{
    Board *board = malloc(sizeof *board);
    if (!board)
        return NULL;
    *board = (Board){.rows = rows, .cols = cols, .stride = (cols + 63) / 64, .capacity = rows};
    board->words = pages_new(bytes_for(board, rows));
    if (!board->words) {
        free(board);
        return NULL;
    }
    return board;
}

void board_free(Board *board)
{
    if (board)
        pages_free(board->words, bytes_for(board, board->capacity));
    free(board);
}

bool board_reserve(Board *board, size_t capacity)
{
    if (capacity <= board->capacity)
        return true;
    uint64_t *words =
        pages_grown(board->words, bytes_for(board, board->capacity), bytes_for(board, capacity));
    if (!words)
        return false;
    board->words = words;
    board->capacity = capacity;
    return true;
}

void board_fill(Board *board, size_t top, size_t left, size_t height, size_t width, bool marked)
{
    for (size_t row = top; row < top + height && row < board->rows; row++)
        for (size_t col = left; col < left + width && col < board->cols; col++)
            board_set(board, row, col, marked);
}
