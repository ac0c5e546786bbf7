/* Two ripples from opposite ends, on two cores, that never wait for each other.
 *
 * A maze has a million levels of a few poses each, far too many for two threads to meet after each. So the
 * search from the goal only posts its frontier now and then. Every route crosses that frontier, so the search
 * from the start can take it as its target in place of the goal, provided that it has not already passed any
 * of it. When it has, the last target that it took is close by. */
#pragma once

#include "solvers/block_move/progress.h"
#include "solvers/board.h"

/* Without `helped`, or if no thread can be had, the search from the start runs alone. Only an answer within
 * the limit is sure, as in ripple.h. */
Progress race(const Board *board, bool helped, int64_t detour_limit, int64_t *moves);
