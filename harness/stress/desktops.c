/* The wallpaper generators. */
#include "harness/stress/generator.h"

/* From 0 to most, with each end a quarter of the time. */
static size_t often_an_end(Rng *rng, size_t most)
{
    return rng_below(rng, 2) ? rng_below(rng, most + 1) : rng_below(rng, 2) * most;
}

static Board *any_shape(Rng *rng)
{
    size_t rows = 1 + often_an_end(rng, wallpaper.max_side - 1);
    return board_blank(rows, 1 + often_an_end(rng, wallpaper.max_side - 1));
}

/* Every order in which the outermost files can come. */
static Board *draw_tiny(Deck *deck)
{
    size_t rows = rng_between(&deck->rng, 1, 6);
    Board *board = board_blank(rows, rng_between(&deck->rng, 1, 6));
    board_sprinkle(board, rng_between(&deck->rng, 10, 60), true, &deck->rng);
    return board;
}

const Generator generator_tiny = {"tiny", &wallpaper, 4, draw_tiny};

/* A few files, often on the borders, so that each decides a bound. */
static Board *draw_few(Deck *deck)
{
    Board *board = any_shape(&deck->rng);
    for (size_t files = rng_between(&deck->rng, 1, 4); files--;) {
        size_t row = often_an_end(&deck->rng, board->rows - 1);
        board_set(board, row, often_an_end(&deck->rng, board->cols - 1), true);
    }
    return board;
}

const Generator generator_few = {"few", &wallpaper, 2, draw_few};

/* Many files within one rectangle: runs, gaps and equal rows. */
static Board *draw_patch(Deck *deck)
{
    Rng *rng = &deck->rng;
    Board *board = any_shape(rng);
    size_t top = rng_below(rng, board->rows), left = rng_below(rng, board->cols);
    size_t height = rng_between(rng, 1, board->rows - top), width = rng_between(rng, 1, board->cols - left);
    board_fill(board, top, left, height, width, true);
    board_sprinkle(board, often_an_end(rng, 90), false, rng);
    return board;
}

const Generator generator_patch = {"patch", &wallpaper, 1, draw_patch};

/* The most files that a desktop can hold, and nearly that. */
static Board *draw_full(Deck *deck)
{
    Board *board = board_blank(wallpaper.max_side, wallpaper.max_side);
    board_sprinkle(board, deck->large % 2 ? rng_between(&deck->rng, 50, 99) : 100, true, &deck->rng);
    return board;
}

const Generator generator_full = {"full", &wallpaper, 0, draw_full};
