/* A few files, kept off the edges by chance margins so that the answer is not simply the whole board. */
#include "bench/family.h"

enum { LEAST_FILES = 3, CELLS_PER_FILE = 1000 };

static void draw(Board *board, unsigned number, Rng *rng)
{
    (void)number;
    size_t top = rng_below(rng, board->rows / 4), left = rng_below(rng, board->cols / 4);
    size_t height = board->rows - board->rows / 4, width = board->cols - board->cols / 4;
    for (size_t files = LEAST_FILES + height * width / CELLS_PER_FILE; files; files--) {
        size_t row = top + rng_below(rng, height), col = left + rng_below(rng, width);
        board_set(board, row, col, true);
    }
}

const Family family_sparse = {
    .name = "sparse",
    .about = "about one file in a thousand cells, with empty margins",
    .puzzle = &wallpaper,
    .draw = draw,
};
