/* Breadth-first search, eight moves at a leap.
 *
 * The frontier is cut into pieces of 16x16 cells. Eight moves cannot take a piece out of the 32x32 window
 * round it, and that window fits in vector registers. So each piece makes its eight moves there, alone and
 * blind to what has been seen, and only the outcome goes to memory. The poses that took all eight, and that
 * are new, are the next frontier. Some of those may be nearer by way of another piece, which does no harm:
 * all that they reach is nearer that way too.
 *
 * Unlike the search by detour it does not care which way the route leads. */
#pragma once

#include "solvers/block_move/progress.h"
#include "solvers/block_move/quilt.h"

enum { LEAP = PATCH_SIDE / 2 };

/* The middle of a window. Each of its four tiles lies in `poses` where it lies in its own block. */
typedef struct {
    Patch poses;
    uint32_t window;
} Piece;

/* Every pose that takes exactly `moves` moves, and none that takes more. One block for free(). */
typedef struct {
    int64_t moves;
    size_t count, capacity;
    Piece pieces[];
} Front;

typedef enum { FROM_START, FROM_GOAL } End;

/* A search may overlook routes that go past these. Its answer is then too high, or -1, but never too low. */
typedef struct {
    int64_t detour; /* as in bitset.c */
    int64_t lane;   /* the rows and columns between a pose and the board's diagonal */
} Bounds;

#define UNBOUNDED ((Bounds){INT64_MAX, BOARD_MAX_SIDE})

typedef struct {
    End end;
    Bounds bounds;
    Quilt quilt;
    Front *front, *next;
    uint32_t *places; /* for each window, a guess at where its piece is in `next` */
    size_t visits;    /* to pieces */
    int64_t beyond;   /* the moves from the target to the far end */
    int64_t answer;   /* -1 until it meets the target */
} Ripple;

/* Starts at one end and aims at the other. False when memory runs out. Clear it in either case. */
bool ripple_init(Ripple *ripple, const Board *board, End end, Bounds bounds);
void ripple_clear(Ripple *ripple);

/* Makes whole leaps until they have taken `visits` visits. */
Progress ripple_advance(Ripple *ripple, size_t visits);

/* Takes a frontier from the other end as its target, unless it has passed some of that. Says which. */
bool ripple_aim(Ripple *ripple, const Front *target);
