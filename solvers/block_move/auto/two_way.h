/* Two searches (vector_bfs.h) from opposite ends, on two cores, that never wait for each other.
 *
 * A maze has a million levels of a few poses each, far too many for two threads to meet after each. So the
 * search from the goal only posts its frontier now and then. Every route crosses that frontier, so the search
 * from the start can take it as its target in place of the goal, provided that it has not already passed any
 * of it. When it has, the last target that it took is close by. */
#pragma once

#include "solvers/block_move/auto/vector_bfs.h"

/* If it is not `helped`, or no thread can be had, the search from the start runs alone. False when memory
 * runs out. */
bool search_two_ways(const Board *board, Bounds bounds, bool helped, int64_t *moves);
