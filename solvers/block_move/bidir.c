/* Breadth-first search from both ends, until the two waves touch.
 *
 * Every move can be undone, so a wave from the goal follows the same rules. Always advancing the smaller wave
 * wins where the board branches, and at once where either end is walled in. On an open board it saves
 * nothing: two triangles cover the same square. */
#include "solvers/block_move/byte_grid.h"
#include "solvers/solver.h"

static bool solve(const Board *board, int threads, Answer *answer)
{
    (void)threads;
    ByteGrid grid;
    Wave out = {0}, back = {0};
    bool done = byte_grid_init(&grid, board) && waves_start(&grid, &out, &back);
    while (done && !out.arrived && !back.arrived && wave_size(&out) && wave_size(&back))
        done = wave_size(&out) <= wave_size(&back) ? wave_advance(&out, &grid, 0)
                                                   : wave_advance(&back, &grid, SECOND_WAVE);
    *answer = (Answer){.values = {out.arrived || back.arrived ? out.moves + back.moves : -1}};
    wave_free(out);
    wave_free(back);
    byte_grid_clear(&grid);
    return done;
}

const Solver block_move_bidir = {.name = "bidir", .idea = "breadth-first from both ends", .solve = solve};
