#include "harness/puzzles/board/boards.h"

Sampling *sampling_new(const Puzzle *puzzle, uint64_t seed)
{
    return g_memdup2(&(Sampling){.puzzle = puzzle, .rng.state = seed}, sizeof(Sampling));
}

void sampling_free(Sampling *sampling)
{
    if (sampling->memory)
        sampling->free_memory(sampling->memory);
    g_free(sampling);
}

/* Boards 36, 64, 100, 144 and so on are large: a slow solution meets a few, and a fast one some hundreds. */
static bool large_is_due(const Sampling *sampling)
{
    uint64_t root = 2 * (sampling->large + 3);
    return sampling->drawn == root * root;
}

static const Sampler *choose(Sampling *sampling)
{
    const Sampler *first = boards_of(sampling->puzzle)->samplers, *chosen = first;
    unsigned shares = 0;
    for (const Sampler *each = first; each->name; each++) {
        if (!each->share && large_is_due(sampling))
            return each;
        shares += each->share;
        if (rng_below(&sampling->rng, shares) < each->share)
            chosen = each;
    }
    return chosen;
}

Board *sampling_next(Sampling *sampling, const Sampler *sampler)
{
    if (!sampler)
        sampler = choose(sampling);
    Board *board;
    while (sampling->puzzle->beyond_site(board = sampler->draw(sampling)))
        board_free(board);
    sampling->drawn++;
    sampling->large += !sampler->share;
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
