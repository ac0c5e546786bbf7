/* Breadth-first search with no set at all: a pose is an index, and "seen" is a bit in a flat array.
 *
 * Each cell's flags say which poses fit there, so a move is one load and one test, and neighbouring poses are
 * neighbours in memory. The queue shrinks to two frontiers, this level's and the next. This is how a strong
 * competitor writes it, and the baseline for the other solvers. byte_grid.h has the moves. */
#include "solvers/block_move/byte_grid.h"
#include "solvers/solver.h"

static bool solve(const Board *board, int threads, Answer *answer)
{
    (void)threads;
    ByteGrid grid;
    Wave start = {0}, goal = {0}; /* the second never moves: it only marks where the first is to end */
    bool done = byte_grid_init(&grid, board) && waves_start(&grid, &start, &goal);
    Wave wave = start; /* a copy that nothing points to can live in registers */
    while (done && !wave.arrived && wave_size(&wave))
        done = wave_advance(&wave, &grid, 0);
    *answer = (Answer){.values = {wave.arrived ? wave.moves : -1}};
    wave_free(wave);
    wave_free(goal);
    byte_grid_clear(&grid);
    return done;
}

const Solver block_move_array = {
    .name = "array", .idea = "flat flags and frontiers: the baseline", .solve = solve};
