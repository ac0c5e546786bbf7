/* Proving the answer with most of the board unsearched.
 *
 * Gliding (glide.h) needs no memory but the row in hand, so glide down the board for as long as that lasts.
 * Where it ends, search a strip of rows round the obstacle twice: from every place of its top row, and from
 * those that the glide came to. Every route must cross the strip, so none has less detour there than the
 * first search finds. If the second does as well, our route is still a shortest one, and glides on. */
#pragma once

#include "solvers/board.h"

/* Searches at least `margin` rows on either side of an obstacle. False if that proves nothing. */
bool dive(const Board *board, size_t margin, int64_t *moves);
