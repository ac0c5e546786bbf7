/* One file, so that no solver can stop before it has seen every cell. */
#include "bench/family.h"

static void draw(Board *board, unsigned number, Rng *rng)
{
    (void)number;
    size_t row = rng_below(rng, board->rows), col = rng_below(rng, board->cols);
    board_set(board, row, col, true);
}

const Family family_single = {
    .name = "single",
    .about = "one file",
    .puzzle = &wallpaper,
    .draw = draw,
};
