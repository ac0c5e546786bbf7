/* The robot's moves, a word of a row at a time, sorted by how much detour they add.
 *
 * A 2x2 square has four poses for sides, and any one reaches any other in one move. So the square is a third
 * kind of place, and the eight turns and sideways slides become steps into it and out of it:
 *
 *   detour 0   flat right; upright down; top or left side -> square; square -> bottom or right side
 *   detour 1   square -> top or left side; bottom or right side -> square
 *   detour 2   flat left; upright up
 *
 * To glide is to take steps with no detour. */
#pragma once

#include "solvers/block_move/masks.h"

/* Each seed and the rest of its run of open bits: the carry of an addition sweeps through just those. */
static inline uint64_t fill_runs(uint64_t seeds, uint64_t open)
{
    seeds &= open;
    return (open & ~(open + seeds)) | seeds;
}

/* All of `open` that gliding reaches from `at` inside one word. */
static inline Masks glide(Masks at, Masks open)
{
    uint64_t flat = fill_runs(at.flat, open.flat);
    uint64_t square = fill_runs(at.square | flat | (at.upright & open.upright), open.square);
    return (Masks){flat, (at.upright | square << 1) & open.upright, square};
}

/* Where one more step leads in the next word of the row, and in the word below. */
static inline Masks glide_right(Masks at)
{
    return (Masks){.flat = at.flat >> 63, .upright = at.square >> 63};
}

static inline Masks glide_down(Masks at)
{
    return (Masks){.flat = at.square, .upright = at.upright};
}

typedef struct {
    Masks here, left, above;
} Retreat;

/* Where the steps with a detour of 1 or 2 lead, in this word and in two of its neighbours. */
static inline Retreat retreat(Masks at, int detour)
{
    if (detour == 1)
        return (Retreat){
            {at.square, at.square, at.upright >> 1}, {.square = at.upright << 63}, {.square = at.flat}};
    return (Retreat){{.flat = at.flat >> 1}, {.flat = at.flat << 63}, {.upright = at.upright}};
}
