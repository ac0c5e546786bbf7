/* Search by detour (Hadlock, 1977), a word at a time.
 *
 * Shifting a whole bitset once for each level of a breadth-first search is slower than `array`: a level is a
 * thin diagonal, so nearly every word is empty. Measure a route by its detour instead. A move that takes the
 * robot's left or upper cell one nearer to the goal costs 0, one that keeps its distance 1, one that goes
 * back 2, and
 *
 *     moves = rows + cols - 3 + detour.
 *
 * A level is now everything with the same detour, which on an open board is the whole board. Steps with no
 * detour only go right and down, so one pass in reading order closes a level, and an addition settles 64
 * cells of it at once. steps.h has the moves, and detour_search.c is Dijkstra's algorithm over the three
 * levels in reach.
 *
 * It wins where routes are fairly direct, and loses in narrow corridors that lead away from the goal. */
#include "solvers/block_move/detour_search.h"
#include "solvers/solver.h"

static bool solve(const Board *board, int threads, Answer *answer)
{
    (void)threads;
    Effort effort;
    Masks start[BOARD_MAX_SIDE / 64] = {{.flat = 1}};
    Strip whole = {.board = board, .top = 0, .bottom = board->rows - 1};
    SearchState state = least_detour(whole, start, SIZE_MAX, &effort);
    answer->values[0] = moves_with(board, effort.detour);
    return state == ANSWERED;
}

const Solver block_move_bitset = {
    .name = "bitset", .idea = "search by detour, 64 cells at a time", .solve = solve};
