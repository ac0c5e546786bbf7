/* Proving the answer with most of the board unsearched.
 *
 * Steps forward (steps.h) need no memory but the row in hand, so go forward down the board for as long as
 * that lasts. Where it ends, search a strip of rows round the obstacle twice: from every place of its top
 * row, and from those that we came to. Every route must cross the strip, so none has less detour there than
 * the first search finds. If the second does as well, our route is still a shortest one, and goes on. */
#pragma once

#include "solvers/board.h"

/* Searches at least `margin` rows on either side of an obstacle. False if that proves nothing. */
bool prove_by_strips(const Board *board, size_t margin, int64_t *moves);
