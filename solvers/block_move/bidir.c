/* Breadth-first search from both ends, until the two waves touch.
 *
 * Every move can be undone, so a wave from the goal follows the same rules. Always advancing the smaller wave
 * wins where the board branches, and at once where either end is walled in. On an open board it saves nothing:
 * two triangles cover the same square. */
#include "solvers/block_move/flags.h"
#include "solvers/solver.h"

/* Whether the other wave, whose flag for these poses is `theirs`, has been to any of them. */
static bool touches(const Flags *flags, const Frontier *frontier, uint8_t theirs)
{
    for (size_t i = 0; i < frontier->count; i++)
        if (!(flags->cells[frontier->cells[i]] & theirs))
            return true;
    return false;
}

/* Advances one wave, and says in `met` whether it ran into the other. */
ALWAYS_INLINE bool step(const Flags *flags, Wave *wave, int shift, bool *met)
{
    if (!wave_advance(wave, flags, shift))
        return false;
    int other = SECOND_WAVE - shift;
    *met = touches(flags, &wave->flat, FLAT << other) || touches(flags, &wave->upright, UPRIGHT << other);
    return true;
}

static bool search(const Flags *flags, Wave *out, Wave *back, int64_t *fewest)
{
    int64_t moves = 0;
    bool met = touches(flags, &out->flat, FLAT << SECOND_WAVE);
    for (; !met && wave_size(out) && wave_size(back); moves++)
        if (!(wave_size(out) <= wave_size(back) ? step(flags, out, 0, &met) : step(flags, back, SECOND_WAVE, &met)))
            return false;
    *fewest = met ? moves : -1;
    return true;
}

static bool solve(const Board *board, int threads, Answer *answer)
{
    (void)threads;
    Flags flags;
    Wave out = {0}, back = {0};
    bool done = flags_init(&flags, board) && wave_seed(&flags, &out.flat, flags.start, FLAT) &&
                wave_seed(&flags, &back.flat, flags.corner - 1, FLAT << SECOND_WAVE) &&
                wave_seed(&flags, &back.upright, flags.corner - flags.stride, UPRIGHT << SECOND_WAVE) &&
                search(&flags, &out, &back, answer->values);
    wave_clear(&out);
    wave_clear(&back);
    flags_clear(&flags);
    return done;
}

const Solver block_move_bidir = {"bidir", "breadth-first from both ends", solve};
