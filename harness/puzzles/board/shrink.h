/* Makes a failing board smaller, and keeps it within the site's limits. */
#pragma once

#include "harness/input/input.h"
#include "solvers/solver.h"

/* Is given legal boards only, and none twice. */
typedef Retry (*BoardTest)(const Board *board, void *data);

/* Replaces the board by one from which no row and column can go and in which no cell can be cleared. Then,
 * `escapes` times, it changes cells at random while the board still fails and shrinks that, which finds ways
 * out of a local minimum. False if the test gave up before the first minimum. */
bool board_shrink(const Puzzle *puzzle, Board **board, unsigned escapes, BoardTest test, void *data);

/* Fewer cells, or as many with fewer marked. */
bool board_smaller(const Board *a, const Board *b);
