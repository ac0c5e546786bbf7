#include "harness/puzzles/wallpaper/wallpaper.h"

enum { LEAST_FILES = 3, CELLS_PER_FILE = 1000 };

/* A few files, kept off the edges by chance margins so that the answer is not simply the whole board. */
static void draw_sparse(Board *board, G_GNUC_UNUSED unsigned number, Rng *rng)
{
    size_t top = rng_below(rng, board->rows / 4), left = rng_below(rng, board->cols / 4);
    size_t height = board->rows - board->rows / 4, width = board->cols - board->cols / 4;
    for (size_t files = LEAST_FILES + height * width / CELLS_PER_FILE; files; files--) {
        size_t row = top + rng_below(rng, height), col = left + rng_below(rng, width);
        board_set(board, row, col, true);
    }
}

/* A file in every other cell, by chance: the most for a solver to collect, and branches that cannot be
 * guessed. */
static void draw_dense(Board *board, G_GNUC_UNUSED unsigned number, Rng *rng)
{
    board_scatter(board, 50, rng);
    board_set(board, board->rows / 2, board->cols / 2, true); /* a wallpaper needs a file */
}

/* One file, so that no solver can stop before it has seen every cell. */
static void draw_single(Board *board, G_GNUC_UNUSED unsigned number, Rng *rng)
{
    size_t row = rng_below(rng, board->rows), col = rng_below(rng, board->cols);
    board_set(board, row, col, true);
}

const Family wallpaper_families[] = {
    {.name = "sparse",
     .about = "about one file in a thousand cells, with empty margins",
     .draw = draw_sparse},
    {.name = "dense", .about = "a file in half of the cells", .draw = draw_dense},
    {.name = "single", .about = "one file", .draw = draw_single},
    {0},
};
