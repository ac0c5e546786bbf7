/* The robot's moves, a word of a row at a time, sorted by how much detour they add.
 *
 * A 2x2 square has four poses for sides, and any one reaches any other in one move. So the square is a third
 * kind of place, and the eight turns and sideways slides become steps into it and out of it:
 *
 *   detour 0   flat right; upright down; top or left side -> square; square -> bottom or right side
 *   detour 1   square -> top or left side; bottom or right side -> square
 *   detour 2   flat left; upright up
 *
 * A step with no detour goes forward; the others go back. */
#pragma once

#include "solvers/block_move/masks.h"

/* Each start and the rest of its run of open bits: the carry of an addition passes through just those.
 *
 *   open            .1111.11
 *   starts          ..1.....
 *   open + starts   .1...111
 *   filled          ..111...   the open bits that the sum has lost
 */
static inline uint64_t fill_runs(uint64_t starts, uint64_t open)
{
    starts &= open;
    return (open & ~(open + starts)) | starts;
}

/* All of `open` that steps forward reach from `at` inside one word.
 *
 *             flat       square     upright
 *   open      111..1..   .11..1..   .111.11.
 *   at        1.......   ........   ........
 *   reached   111.....   .11.....   ..11....
 */
static inline Masks forward_in_word(Masks at, Masks open)
{
    uint64_t flat = fill_runs(at.flat, open.flat);
    uint64_t square = fill_runs(at.square | flat | (at.upright & open.upright), open.square);
    return (Masks){.flat = flat, .upright = (at.upright | square << 1) & open.upright, .square = square};
}

/* Where one more step leads in the next word of the row, and in the word below.
 *
 *             this word's end   the next word
 *   at.flat   ....1..1          ........
 *   right     ........          1.......        >> 63
 */
static inline Masks forward_right(Masks at)
{
    return (Masks){.flat = at.flat >> 63, .upright = at.square >> 63};
}

static inline Masks forward_down(Masks at)
{
    return (Masks){.flat = at.square, .upright = at.upright};
}

typedef struct {
    Masks here, left, above;
} BackSteps;

/* Where the steps with a detour of 1 or 2 lead, in this word and in two of its neighbours.
 *
 *              the left word's end   this word
 *   at.flat    ........              1..1....
 *   detour 2   .......1              ..1.....    << 63, and >> 1
 */
static inline BackSteps back_steps(Masks at, int detour)
{
    if (detour == 1)
        return (BackSteps){.here = {.flat = at.square, .upright = at.square, .square = at.upright >> 1},
                           .left = {.square = at.upright << 63},
                           .above = {.square = at.flat}};
    return (BackSteps){
        .here = {.flat = at.flat >> 1}, .left = {.flat = at.flat << 63}, .above = {.upright = at.upright}};
}
