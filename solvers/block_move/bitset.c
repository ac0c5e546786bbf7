/* Search by detour (Hadlock, 1977), a word at a time.
 *
 * Shifting a whole bitset once for each level of a breadth-first search is slower than `array`: a level is a
 * thin diagonal, so nearly every word is empty. Measure a route by its detour instead. A move that takes the
 * robot's left or upper cell one nearer to the goal costs 0, one that keeps its distance 1, one that goes
 * back 2, and
 *
 *     moves = rows + cols - 3 + detour.
 *
 * A level is now everything with the same detour, which on an open board is the whole board, and a few shifts
 * settle all its poses in a word at once. Words are 8x8 tiles (tiles.h), detour_moves.h has the shifts, and
 * detour.c is Dijkstra's algorithm with one queue for each of the three levels in reach.
 *
 * It wins where routes are fairly direct, and loses in narrow corridors that lead away from the goal. */
#include "solvers/block_move/detour.h"
#include "solvers/solver.h"

enum { VISITS_AT_A_TIME = 1024 };

static bool solve(const Board *board, int threads, Answer *answer)
{
    (void)threads;
    DetourSearch out;
    bool done =
        detour_init(&out, board, false) && race(&out.search, NULL, VISITS_AT_A_TIME, NULL) == ANSWERED;
    *answer = (Answer){{out.search.answer}};
    detour_clear(&out);
    return done;
}

const Solver block_move_bitset = {"bitset", "search by detour, 64 cells at a time", solve};
