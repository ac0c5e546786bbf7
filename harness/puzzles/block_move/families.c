#include "harness/puzzles/block_move/block_move.h"

/* No walls: the most poses that a board can have, and no detour. */
static void draw_open(Board *board, unsigned number, Rng *rng)
{
    (void)board, (void)number, (void)rng;
}

/* The side of a clearing that is seldom walled in, yet small beside the board. */
static size_t clearing_side(const Board *board)
{
    return CLAMP(MIN(board->rows, board->cols) / 32, 2, 16);
}

/* Walls by chance, with a clearing in the start's corner and in the goal's. Detours grow with the density,
 * until at about 30% a large board has no route at all. */
static void draw_random(Board *board, unsigned percent, Rng *rng)
{
    size_t side = clearing_side(board);
    board_scatter(board, percent, rng);
    board_fill(board, 0, 0, side, side, false);
    board_fill(board, board->rows - MIN(side, board->rows), board->cols - MIN(side, board->cols), side, side,
               false);
}

enum { LENGTH = 6, LEAST_ROWS = 5 };

/* Random walls, and a wall across the middle whose one opening is a hairpin. The robot has to go left in it,
 * so no route is as short as the straight one, and a search that heads for the goal cannot be lucky.
 *
 *     #########..######
 *         #......#
 *         #......#
 *         #..#####
 */
static void draw_gate(Board *board, unsigned percent, Rng *rng)
{
    draw_random(board, percent, rng);
    if (board->rows < LEAST_ROWS || board->cols < (size_t)2 * DOOR)
        return; /* no room for a hairpin */
    size_t length = MIN(LENGTH, board->cols), height = board->rows < 8 ? 1 : 2;
    size_t top = MIN(board->rows / 2, board->rows - height - 3), left = (board->cols - length) / 2;
    size_t margin = clearing_side(board), above = MIN(margin, top), before = MIN(margin, left);
    board_fill(board, top - above, left - before, above + height + 2 + margin, before + length + margin,
               false);
    board_fill(board, top, 0, 1, board->cols, true);
    board_fill(board, top, left ? left - 1 : 0, height + 2, length + 2, true);
    board_fill(board, top, left + length - DOOR, 1, DOOR, false);
    board_fill(board, top + 1, left, height, length, false);
    board_fill(board, top + 1 + height, left, 1, DOOR, false);
}

/* Random walls, and a wall across the middle with no opening: half the board is searched for the answer -1.
 */
static void draw_sealed(Board *board, unsigned percent, Rng *rng)
{
    draw_random(board, percent, rng);
    board_fill(board, board->rows / 2, 0, 1, board->cols, true);
}

const Family block_move_families[] = {
    {.name = "open", .about = "no walls", .draw = draw_open},
    {.name = "random",
     .about = "walls by chance; the number is their percentage",
     .usual = 20,
     .most = 100,
     .redraw = true,
     .draw = draw_random},
    {.name = "rooms",
     .about = "rooms with a door in every wall; the number is their side",
     .least = DOOR,
     .usual = 16,
     .most = BOARD_MAX_SIDE,
     .draw = draw_rooms},
    {.name = "maze",
     .about = "a maze with one route; the number is the corridors' width",
     .least = 1,
     .usual = 2,
     .most = BOARD_MAX_SIDE,
     .draw = draw_maze},
    {.name = "serpentine",
     .about = "one corridor that doubles back, along rows or columns",
     .words = {"rows", "columns"},
     .draw = draw_serpentine},
    {.name = "spiral",
     .about = "one corridor that winds in to the middle and out again",
     .draw = draw_spiral},
    {.name = "gate",
     .about = "a wall across the middle with a hairpin gate, and that percentage of random walls",
     .usual = 10,
     .most = 100,
     .redraw = true,
     .draw = draw_gate},
    {.name = "sealed",
     .about = "a wall across the middle with no opening, and that percentage of random walls",
     .usual = 20,
     .most = 100,
     .draw = draw_sealed},
    {0},
};
