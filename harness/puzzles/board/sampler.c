#include <math.h>

#include "harness/puzzles/board/boards.h"

/* Boards 36, 64, 100, 144 and so on are large: a slow solution meets a few, and a fast one some hundreds. */
size_t large_turn(const Series *series)
{
    return (size_t)sqrt((double)MAX(series->drawn, 36)) / 2 - 3;
}

static const Sampler *choose(Series *series)
{
    const Sampler *first = boards_of(series->inputs.data)->samplers, *chosen = first;
    uint64_t root = 2 * (large_turn(series) + 3);
    unsigned shares = 0;
    for (const Sampler *each = first; each->name; each++) {
        if (!each->share && series->drawn == root * root)
            return each;
        shares += each->share;
        if (rng_below(&series->rng, shares) < each->share)
            chosen = each;
    }
    return chosen;
}

Board *sample_board(Series *series, const Sampler *sampler)
{
    const Puzzle *puzzle = series->inputs.data;
    if (!sampler)
        sampler = choose(series);
    Board *board;
    while (puzzle->beyond_site(board = sampler->draw(series)))
        board_free(board);
    series->drawn++;
    return board;
}

Board *board_blank(size_t rows, size_t cols)
{
    Board *board = board_new(rows, cols);
    if (!board)
        g_error("out of memory for a board of %zu x %zu", rows, cols);
    return board;
}

Board *board_copy(const Board *board)
{
    Board *copy = board_blank(board->rows, board->cols);
    memcpy(copy->words, board->words, board->rows * board->stride * sizeof *board->words);
    return copy;
}

void board_mutate(Board *board, Rng *rng)
{
    size_t row, col;
    do {
        row = rng_below(rng, board->rows);
        col = rng_below(rng, board->cols);
    } while (!board_marked(board, row, col) && rng_below(rng, 2));
    board_set(board, row, col, !board_marked(board, row, col));
}

void board_sprinkle(Board *board, size_t percent, bool marked, Rng *rng)
{
    for (size_t row = 0; row < board->rows; row++)
        for (size_t col = 0; col < board->cols; col++)
            if (rng_below(rng, 100) < percent)
                board_set(board, row, col, marked);
}
