/* The robot's moves within and between tiles, sorted by how much detour they add.
 *
 * A 2x2 square has four poses for sides, and any one reaches any other in one move. So the square is a third
 * kind of place, and the eight turns and sideways slides become steps into it and out of it:
 *
 *   detour 0   flat right; upright down; top or left side -> square; square -> bottom or right side
 *   detour 1   square -> top or left side; bottom or right side -> square
 *   detour 2   flat left; upright up
 *
 * From the goal each step is taken in reverse, for the same detour. */
#pragma once

#include "solvers/block_move/tiles.h"
#include "solvers/simd.h"

ALWAYS_INLINE uint64_t rightward(uint64_t bits)
{
    return (bits & ~LAST_COLUMN) << 1;
}

ALWAYS_INLINE uint64_t leftward(uint64_t bits)
{
    return (bits & ~FIRST_COLUMN) >> 1;
}

/* The squares that have these poses for their top or left side, and for their bottom or right side. */
ALWAYS_INLINE uint64_t square_after(Masks at)
{
    return at.flat | at.upright;
}

ALWAYS_INLINE uint64_t square_before(Masks at)
{
    return at.flat >> 8 | leftward(at.upright);
}

/* All of `open` that steps with no detour reach from `at` inside one tile. */
ALWAYS_INLINE Masks spread(Masks at, Masks open, bool backward)
{
    for (;;) {
        uint64_t flat, upright;
        if (backward) {
            at.square |= square_before(at) & open.square;
            flat = (leftward(at.flat) | at.square) & open.flat;
            upright = (at.upright >> 8 | at.square) & open.upright;
        } else {
            at.square |= square_after(at) & open.square;
            flat = (rightward(at.flat) | at.square << 8) & open.flat;
            upright = (at.upright << 8 | rightward(at.square)) & open.upright;
        }
        if (!((flat & ~at.flat) | (upright & ~at.upright)))
            return at;
        at.flat |= flat;
        at.upright |= upright;
    }
}

/* Where the other steps lead. "Ahead" is right and down from the start, left and up from the goal. */
typedef struct {
    Masks ahead_across, ahead_along;         /* detour 0, in the next tile of the row, and of the column */
    Masks here[2];                           /* detours 1 and 2 */
    Masks behind_across[2], behind_along[2]; /* the same, in the tiles before */
} Steps;

ALWAYS_INLINE Steps steps_from(Masks at, bool backward)
{
    Masks right = {(at.flat & LAST_COLUMN) >> 7, (at.square & LAST_COLUMN) >> 7};
    Masks below = {at.square >> 56, at.upright >> 56};
    Masks left = {(at.flat & FIRST_COLUMN) << 7, 0, (at.upright & FIRST_COLUMN) << 7};
    Masks above = {0, at.upright << 56, at.flat << 56};
    if (backward)
        return (Steps){
            left,
            above,
            {{at.square << 8, rightward(at.square), square_after(at)}, {rightward(at.flat), at.upright << 8}},
            {{.upright = right.upright}, {.flat = right.flat}},
            {{.flat = below.flat}, {.upright = below.upright}},
        };
    return (Steps){
        right,
        below,
        {{at.square, at.square, square_before(at)}, {leftward(at.flat), at.upright >> 8}},
        {{.square = left.square}, {.flat = left.flat}},
        {{.square = above.square}, {.upright = above.upright}},
    };
}
