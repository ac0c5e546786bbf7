#include "harness/stress/generator.h"

#define GENERATOR(name) extern const Generator name;
#include "harness/stress/generators.def"
#undef GENERATOR

const Generator *const generators[] = {
#define GENERATOR(name) &(name),
#include "harness/stress/generators.def"
    NULL};

Deck deck_new(const Puzzle *puzzle, uint64_t seed)
{
    return (Deck){.puzzle = puzzle, .rng = {seed}};
}

void deck_clear(Deck *deck)
{
    g_clear_pointer(&deck->herd, herd_free);
}

/* Boards 36, 64, 100, 144 and so on are large: a slow solution meets a few, and a fast one some hundreds. */
static bool large_is_due(const Deck *deck)
{
    uint64_t root = 2 * (deck->large + 3);
    return deck->dealt == root * root;
}

static const Generator *choose(Deck *deck)
{
    const Generator *chosen = NULL;
    unsigned shares = 0;
    for (const Generator *const *each = generators; *each; each++) {
        if ((*each)->puzzle != deck->puzzle)
            continue;
        if (!(*each)->share && large_is_due(deck))
            return *each;
        shares += (*each)->share;
        if (rng_below(&deck->rng, shares) < (*each)->share)
            chosen = *each;
    }
    return chosen;
}

Board *deck_deal(Deck *deck, const Generator *generator)
{
    if (!generator)
        generator = choose(deck);
    Board *board;
    while (deck->puzzle->beyond_site(board = generator->draw(deck)))
        board_free(board);
    deck->dealt++;
    deck->large += !generator->share;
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
