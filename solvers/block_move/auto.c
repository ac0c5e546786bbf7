/* The default solver. */
#include "solvers/solver.h"

extern const Solver block_move_array;

static bool solve(const Board *board, int threads, Answer *answer)
{
    return block_move_array.solve(board, threads, answer);
}

const Solver block_move_auto = {"auto", "the fastest there is; the default", solve};
