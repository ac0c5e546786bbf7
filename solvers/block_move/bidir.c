/* Breadth-first search from both ends, until the two waves touch.
 *
 * Every move can be undone, so a wave from the goal follows the same rules. Always advancing the smaller wave
 * wins where the board branches, and at once where either end is walled in. On an open board it saves
 * nothing: two triangles cover the same square. */
#include "solvers/block_move/flags.h"
#include "solvers/solver.h"

static bool solve(const Board *board, int threads, Answer *answer)
{
    (void)threads;
    Flags flags;
    Wave out = {0}, back = {0};
    bool done = flags_init(&flags, board) && wave_from_start(&out, &flags, 0) &&
                wave_from_goal(&back, &flags, SECOND_WAVE);
    while (done && !out.arrived && !back.arrived && wave_size(&out) && wave_size(&back))
        done = wave_size(&out) <= wave_size(&back) ? wave_advance(&out, &flags, 0)
                                                   : wave_advance(&back, &flags, SECOND_WAVE);
    *answer = (Answer){{out.arrived || back.arrived ? out.moves + back.moves : -1}};
    wave_free(out);
    wave_free(back);
    flags_clear(&flags);
    return done;
}

const Solver block_move_bidir = {"bidir", "breadth-first from both ends", solve};
