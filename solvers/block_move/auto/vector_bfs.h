/* Breadth-first search, four moves at a leap.
 *
 * The frontier is cut into pieces of 8x8 cells. Four moves cannot take a piece out of the 16x16 window round
 * it, and that window is two vector registers. So each piece makes its four moves there, alone and blind to
 * what has been seen, and only the outcome goes to memory. The poses that took all four, and that are new,
 * are the next frontier. Some of those may be nearer by way of another piece, which does no harm: all that
 * they reach is nearer that way too.
 *
 * It does not care which way the route leads. A leap costs what `array` pays for five poses or so, and at the
 * worst it passes four. A larger window is no quicker in the open, and twice as slow at the worst. */
#pragma once

#include "solvers/block_move/auto/leap.h"
#include "solvers/block_move/search_state.h"

/* Every pose that takes exactly `moves` moves, and none that takes more. Release it with free(). */
typedef struct {
    int64_t moves;
    size_t count, capacity;
    Piece pieces[];
} Pieces;

typedef enum { FROM_START, FROM_GOAL } End;

/* A search may overlook routes that go past these. Its answer is then too high, or -1, but never too low. */
typedef struct {
    int64_t detour; /* as in bitset.c */
    int64_t band;   /* the rows and columns between a pose and the board's diagonal */
} Bounds;

#define UNBOUNDED ((Bounds){.detour = INT64_MAX, .band = BOARD_MAX_SIDE})

typedef struct {
    End end;
    Bounds bounds;
    TileGrid grid;
    Pieces *frontier, *next;
    uint32_t offsets[GROUPS_PER_SHARES]; /* from a window to the one that gets each group of its shares */
    uint32_t made;  /* pieces, before those of `next`. Each has a new pose, so they cannot be too many */
    int64_t beyond; /* the moves from the target to the far end */
    int64_t answer; /* -1 until it meets the target */
} VectorBfs;

/* Starts at one end and aims at the other. False when memory runs out. Clear it in either case. */
bool vector_bfs_init(VectorBfs *bfs, TileGrid grid, End end, Bounds bounds);
void vector_bfs_clear(VectorBfs *bfs);

/* Leaps with whole frontiers until it has made that many pieces. */
SearchState vector_bfs_advance(VectorBfs *bfs, size_t pieces);

/* Takes a frontier from the other end as its target, unless it has passed some of that. Says which. */
bool vector_bfs_aim(VectorBfs *bfs, const Pieces *target);
