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

void clear_ends(Board *board, size_t side)
{
    board_fill(board, 0, 0, side, side, false);
    board_fill(board, board->rows - MIN(side, board->rows), board->cols - MIN(side, board->cols), side, side,
               false);
}

/* Walls by chance, with a clearing in the start's corner and in the goal's. Detours grow with the density,
 * until at about 30% a large board has no route at all. */
static void draw_random(Board *board, unsigned percent, Rng *rng)
{
    board_scatter(board, percent, rng);
    clear_ends(board, clearing_side(board));
}

/* One word of a row, in which a cell is a wall if five of the nine round it are. Beyond the rim none is. */
static uint64_t majority(const Board *board, size_t row, size_t word)
{
    uint64_t at_least[6] = {UINT64_MAX};
    for (size_t near = row ? row - 1 : 0; near <= row + 1 && near < board->rows; near++) {
        const uint64_t *at = board_row(board, near) + word;
        uint64_t walls[] = {*at << 1 | (word ? at[-1] >> 63 : 0), *at,
                            *at >> 1 | (word + 1 < board->stride ? at[1] << 63 : 0)};
        for (size_t i = 0; i < G_N_ELEMENTS(walls); i++)
            for (size_t count = 5; count; count--)
                at_least[count] |= at_least[count - 1] & walls[i];
    }
    return at_least[5];
}

/* Walls by chance that have clumped together, as in a game's map: ragged chambers and narrow passes. */
static void draw_caves(Board *board, unsigned percent, Rng *rng)
{
    size_t words = board->rows * board->stride;
    g_autofree uint64_t *clumped = g_new(uint64_t, words);
    board_scatter(board, percent, rng);
    for (int rounds = 4; rounds--;) {
        for (size_t i = 0; i < words; i++)
            clumped[i] = majority(board, i / board->stride, i % board->stride);
        memcpy(board->words, clumped, words * sizeof *clumped);
    }
    clear_ends(board, 2 * clearing_side(board));
}

/* Every other row is bricks, with gaps that the robot can just drop through. The corridors between them are
 * too low to turn in, so a search's frontier is many single poses, far apart. */
static void draw_bricks(Board *board, unsigned length, G_GNUC_UNUSED Rng *rng)
{
    size_t period = length + DOOR, shift = period * 3 / 4 + 1, last = board->cols - MIN(DOOR, board->cols);
    for (size_t row = 1; row + 1 < board->rows; row += 2) {
        board_fill(board, row, 0, 1, board->cols, true);
        for (size_t gap = MIN(row / 2 * shift % period, last); gap <= last; gap += period)
            board_fill(board, row, gap, 1, DOOR, false);
    }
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
    {.name = "bricks",
     .about = "a brick wall with a corridor between the courses; the number is the bricks' length",
     .least = 1,
     .usual = 86,
     .most = BOARD_MAX_SIDE,
     .draw = draw_bricks},
    {.name = "caves",
     .about = "walls by chance that have clumped together; the number is their percentage before that",
     .usual = 46,
     .most = 100,
     .redraw = true,
     .draw = draw_caves},
    {0},
};
