/* Breadth-first search, eight moves at a leap.
 *
 * The frontier is cut into pieces of 16x16 cells. Eight moves cannot take a piece out of the 32x32 quad
 * round it, and that quad fits in vector registers. So each piece makes its eight moves there, alone and
 * blind to what has been seen, and only the outcome goes to memory. The poses that took all eight, and that
 * are new, are the next frontier. Some of those may be nearer by way of another piece, which does no harm:
 * all that they reach is nearer that way too.
 *
 * Unlike the search by detour it does not care which way the route leads. */
#pragma once

#include "solvers/block_move/auto/tile_grid.h"
#include "solvers/block_move/search_state.h"

enum { MOVES_PER_LEAP = TILE_SIDE / 2 };

/* The middle of a quad. Each of its four subtiles lies in `poses` where it lies in its own tile. */
typedef struct {
    TilePoses poses;
    uint32_t quad;
} Piece;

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
    uint32_t *slots; /* for each quad, a guess at where its piece is in `next` */
    size_t visits;   /* to pieces */
    int64_t beyond;  /* the moves from the target to the far end */
    int64_t answer;  /* -1 until it meets the target */
} VectorBfs;

/* Starts at one end and aims at the other. False when memory runs out. Clear it in either case. */
bool vector_bfs_init(VectorBfs *bfs, const Board *board, End end, Bounds bounds);
void vector_bfs_clear(VectorBfs *bfs);

/* Makes whole leaps until they have taken `visits` visits. */
SearchState vector_bfs_advance(VectorBfs *bfs, size_t visits);

/* Takes a frontier from the other end as its target, unless it has passed some of that. Says which. */
bool vector_bfs_aim(VectorBfs *bfs, const Pieces *target);
