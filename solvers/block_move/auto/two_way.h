/* Two searches (vector_bfs.h) from opposite ends, on two cores, that never wait for each other.
 *
 * A maze has a million levels of a few poses each, far too many for two threads to meet after each. So the
 * search from the goal only posts its frontier now and then. Every route crosses that frontier, so the search
 * from the start can take it as its target in place of the goal, provided that it has not already passed any
 * of it. When it has, the last target that it took is close by. */
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "solvers/block_move/auto/vector_bfs.h"

/* Fill in the first three, and end it with one of the last two functions. */
typedef struct {
    const Board *board;
    Bounds bounds;
    bool helped; /* if not, or if no thread can be had, the search from the start runs alone */

    pthread_t helper;
    bool started;
    _Atomic(Pieces *) posted;
    atomic_bool dismissed, answered;
    int64_t answer; /* the helper's, once it has `answered` */
} TwoWay;

/* Sets the search from the goal going, unless it is already, while the caller does other work. */
void two_way_start_helper(TwoWay *search);

/* Searches from the start until the two meet. */
SearchState two_way_run(TwoWay *search, int64_t *moves);
void two_way_cancel(TwoWay *search);
