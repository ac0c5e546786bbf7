#include "harness/puzzles/wallpaper/wallpaper.h"

/* From 0 to most, with each end a quarter of the time. */
static size_t often_an_end(Rng *rng, size_t most)
{
    return rng_below(rng, 2) ? rng_below(rng, most + 1) : rng_below(rng, 2) * most;
}

static Board *any_shape(Series *series)
{
    size_t rows = 1 + often_an_end(&series->rng, series->inputs.largest.rows - 1);
    return board_blank(rows, 1 + often_an_end(&series->rng, series->inputs.largest.cols - 1));
}

/* Every order in which the outermost files can come. */
static Board *draw_tiny(Series *series)
{
    size_t rows = rng_between(&series->rng, 1, 6);
    Board *board = board_blank(rows, rng_between(&series->rng, 1, 6));
    board_sprinkle(board, rng_between(&series->rng, 10, 60), true, &series->rng);
    return board;
}

/* A few files, often on the borders, so that each decides a bound. */
static Board *draw_few(Series *series)
{
    Board *board = any_shape(series);
    for (size_t files = rng_between(&series->rng, 1, 4); files--;) {
        size_t row = often_an_end(&series->rng, board->rows - 1);
        board_set(board, row, often_an_end(&series->rng, board->cols - 1), true);
    }
    return board;
}

/* Many files within one rectangle: runs, gaps and equal rows. */
static Board *draw_patch(Series *series)
{
    Rng *rng = &series->rng;
    Board *board = any_shape(series);
    size_t top = rng_below(rng, board->rows), left = rng_below(rng, board->cols);
    size_t height = rng_between(rng, 1, board->rows - top), width = rng_between(rng, 1, board->cols - left);
    board_fill(board, top, left, height, width, true);
    board_sprinkle(board, often_an_end(rng, 90), false, rng);
    return board;
}

/* The most files that a desktop can hold, and nearly that. */
static Board *draw_full(Series *series)
{
    Board *board = board_blank(series->inputs.largest.rows, series->inputs.largest.cols);
    board_sprinkle(board, large_turn(series) % 2 ? rng_between(&series->rng, 50, 99) : 100, true,
                   &series->rng);
    return board;
}

const Sampler wallpaper_samplers[] = {
    {.name = "tiny", .share = 4, .draw = draw_tiny},
    {.name = "few", .share = 2, .draw = draw_few},
    {.name = "patch", .share = 1, .draw = draw_patch},
    {.name = "full", .share = 0, .draw = draw_full},
    {0},
};
