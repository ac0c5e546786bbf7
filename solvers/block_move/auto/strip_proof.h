/* Proving the answer with most of the board unsearched.
 *
 * Go forward down the board (descent.h) for as long as that lasts. Where it ends, search a strip of rows
 * round the obstacle twice: from every place of its top row, and from those that we came to. Every route must
 * cross the strip, so none has less detour there than the first search finds. If the second does as well, our
 * route is still a shortest one, and goes on. */
#pragma once

#include "solvers/board.h"

/* False, with `moves` untouched, if that proves nothing, or if the strips take more visits to words. */
bool prove_by_strips(const Board *board, size_t most_visits, int64_t *moves);
