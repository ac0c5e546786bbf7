/* A file in every other cell, by chance: the most for a solver to collect, and branches that cannot be
 * guessed. */
#include "bench/families/scatter.h"

static void draw(Board *board, unsigned number, Rng *rng)
{
    (void)number;
    scatter(board, 50, rng);
    board_set(board, board->rows / 2, board->cols / 2, true); /* a wallpaper needs a file */
}

const Family family_dense = {
    .name = "dense",
    .about = "a file in half of the cells",
    .puzzle = &wallpaper,
    .draw = draw,
};
