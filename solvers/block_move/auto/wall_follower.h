/* Proving that there is no route without filling the board.
 *
 * The start and the goal lie on the board's rim. So a walk from the start with one hand on the wall passes
 * the goal if any path of free cells leads there at all, and otherwise comes back to the start. */
#pragma once

#include "solvers/board.h"

/* True if a walk of at most `steps` steps shows that no free cells join the start to the goal. */
bool ends_walled_apart(const Board *board, size_t steps);
