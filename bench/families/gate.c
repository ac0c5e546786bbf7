/* Random walls, and a wall across the middle whose one opening is a hairpin. The robot has to go left in it,
 * so no route is as short as the straight one, and a search that heads for the goal cannot be lucky.
 *
 *     #########..######
 *         #......#
 *         #......#
 *         #..#####
 */
#include "bench/families/scatter.h"

enum { DOOR = 2, LENGTH = 6, LEAST_ROWS = 5 };

static void draw(Board *board, unsigned percent, Rng *rng)
{
    scatter_walls(board, percent, rng);
    if (board->rows < LEAST_ROWS || board->cols < (size_t)2 * DOOR)
        return; /* no room for a hairpin */
    size_t length = MIN(LENGTH, board->cols), height = board->rows < 8 ? 1 : 2;
    size_t top = MIN(board->rows / 2, board->rows - height - 3), left = (board->cols - length) / 2;
    size_t margin = scatter_clearing(board), above = MIN(margin, top), before = MIN(margin, left);
    board_fill(board, top - above, left - before, above + height + 2 + margin, before + length + margin,
               false);
    board_fill(board, top, 0, 1, board->cols, true);
    board_fill(board, top, left ? left - 1 : 0, height + 2, length + 2, true);
    board_fill(board, top, left + length - DOOR, 1, DOOR, false);
    board_fill(board, top + 1, left, height, length, false);
    board_fill(board, top + 1 + height, left, 1, DOOR, false);
}

const Family family_gate = {
    .name = "gate",
    .about = "a wall across the middle with a hairpin gate, and that percentage of random walls",
    .puzzle = &block_move,
    .usual = 10,
    .most = 100,
    .redraw = true,
    .draw = draw,
};
