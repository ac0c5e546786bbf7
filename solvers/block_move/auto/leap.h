/* The leap of one piece of a frontier: four moves in registers. vector_bfs.h has the idea. */
#pragma once

#include "solvers/block_move/auto/tile_grid.h"

enum { MOVES_PER_LEAP = TILE_SIDE / 2 };

/* Poses in the middle 8x8 of a window. They are laid out as a tile's are, in two groups of four rows. */
typedef struct {
    uint64_t groups[2];
    uint32_t window;
} Piece;

ALWAYS_INLINE Window window_of(const Piece *piece)
{
    Rows rows = (Rows)(RowGroups){0, piece->groups[0], piece->groups[1], 0};
    return (Window){.flat = rows << 4 & 0x0ff0, .upright = rows >> 4 & 0x0ff0};
}

/* The new poses of a window, cut up for the nine pieces that it overlaps. A column has four groups of rows:
 * one for a piece above, two for one that is level, and one for a piece below. With a letter for 4 cells:
 *
 *   window    a b c d
 *   columns   . a   b c   d .   for the pieces to the left, in the middle, and to the right
 */
typedef union {
    Rows columns[3];
    uint64_t groups[16]; /* the last four only round it up */
} Shares;

enum { GROUPS_PER_SHARES = sizeof(Shares) / sizeof(uint64_t) };

/* Marks the poses that a leap reached as seen, and shares out the new ones among those that took all its
 * moves. Returns a bit for each group that holds any. */
ALWAYS_INLINE uint64_t land(const TileGrid *grid, uint32_t window, const Window *sooner, const Window *last,
                            Shares *shares, bool wide)
{
    Ground ground = ground_at(grid, window, wide);
    Side old[2], fresh[2];
    window_to_sides(sooner, old);
    window_to_sides(last, fresh);
    for (size_t i = 0; i < 2; i++) {
        old[i].rows |= ground.seen[i].rows;
        Side seen = {.rows = old[i].rows | fresh[i].rows};
        grid->tiles[window + i].seen = seen.tiles[0];
        grid->tiles[window + i + grid->stride].seen = seen.tiles[1];
        fresh[i].rows &= ~old[i].rows;
    }
    shares->columns[0] = fresh[0].rows << 4 & 0xf0f0;
    shares->columns[1] = (fresh[0].rows >> 4 & 0x0f0f) | (fresh[1].rows << 4 & 0xf0f0);
    shares->columns[2] = fresh[1].rows >> 4 & 0x0f0f;
    unsigned empty = 0;
    for (int i = 0; i < 3; i++)
        empty |= empty_groups(&shares->columns[i], wide) << 4 * i;
    return empty ^ 0xfff;
}

/* Leaps with one piece, or with two in turns, since each move has to wait for the one before. Returns a bit
 * for each group of their shares that holds a pose. */
ALWAYS_INLINE uint64_t leap(const TileGrid *grid, const Piece *pieces, int count, Shares *shares, bool wide)
{
    Window fits[2], after[2][MOVES_PER_LEAP + 1];
    for (int i = 0; i < count; i++) {
        Ground ground = ground_at(grid, pieces[i].window, wide);
        fits[i] = window_from_sides(ground.fits);
        after[i][0] = window_of(&pieces[i]);
    }
#pragma GCC unroll 4
    for (int move = 0; move < MOVES_PER_LEAP; move++)
#pragma GCC unroll 2
        for (int i = 0; i < count; i++)
            after[i][move + 1] = window_moved(&after[i][move], &fits[i], wide);
    uint64_t filled = 0;
#pragma GCC unroll 2
    for (int i = 0; i < count; i++) {
        /* A move can be undone, so what two or three moves reach includes what none or one does. */
        Window sooner = window_joined(&after[i][2], &after[i][3]);
        filled |= land(grid, pieces[i].window, &sooner, &after[i][4], &shares[i], wide)
                  << i * GROUPS_PER_SHARES;
    }
    return filled;
}
