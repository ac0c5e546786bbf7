/* Random walls, and a wall across the middle with no opening: half the board is searched for the answer -1.
 */
#include "bench/families/scatter.h"

static void draw(Board *board, unsigned percent, Rng *rng)
{
    scatter_walls(board, percent, rng);
    board_fill(board, board->rows / 2, 0, 1, board->cols, true);
}

const Family family_sealed = {
    .name = "sealed",
    .about = "a wall across the middle with no opening, and that percentage of random walls",
    .puzzle = &block_move,
    .usual = 20,
    .most = 100,
    .draw = draw,
};
