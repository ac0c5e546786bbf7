/* Breadth-first search with no set at all: a pose is an index, and "seen" is a bit in a flat array.
 *
 * Each cell's flags say which poses fit there, so a move is one load and one test, and neighbouring poses are
 * neighbours in memory. The queue shrinks to two frontiers, this level's and the next. This is how a strong
 * competitor writes it, and the baseline for the other solvers. flags.h has the moves. */
#include "solvers/block_move/flags.h"
#include "solvers/solver.h"

static bool search(const Flags *flags, Wave *wave, int64_t *fewest)
{
    const uint8_t *flat_goal = &flags->cells[flags->corner - 1];
    const uint8_t *upright_goal = &flags->cells[flags->corner - flags->stride];
    for (int64_t moves = 0; wave_size(wave); moves++) {
        /* The second wave's flags, which nothing clears here, remember whether the pose ever fitted. */
        if ((*flat_goal >> SECOND_WAVE & ~*flat_goal & FLAT) ||
            (*upright_goal >> SECOND_WAVE & ~*upright_goal & UPRIGHT)) {
            *fewest = moves;
            break;
        }
        if (!wave_advance(wave, flags, 0))
            return false;
    }
    return true;
}

static bool solve(const Board *board, int threads, Answer *answer)
{
    (void)threads;
    Flags flags;
    Wave wave = {0};
    *answer = (Answer){{-1}};
    bool done = flags_init(&flags, board) && wave_seed(&flags, &wave.flat, flags.start, FLAT) &&
                search(&flags, &wave, answer->values);
    wave_clear(&wave);
    flags_clear(&flags);
    return done;
}

const Solver block_move_array = {"array", "flat flags and frontiers: the baseline", solve};
