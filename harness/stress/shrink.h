/* Makes a failing board smaller, and keeps it within the site's limits. */
#pragma once

#include "harness/base/boards.h"

typedef enum { PASSES, STILL_FAILS, GIVE_UP } Ordeal;

/* Is given legal boards only, and none twice. */
typedef Ordeal (*BoardTest)(const Board *board, void *data);

/* Replaces the board by one from which no row and column can go and in which no cell can be cleared. Then,
 * `detours` times, it changes cells at random while the board still fails and shrinks that, which finds ways
 * out of a local minimum. False if the test gave up before the first minimum. */
bool shrink(const Puzzle *puzzle, Board **board, unsigned detours, BoardTest test, void *data);

/* Fewer cells, or as many with fewer marked. */
bool board_smaller(const Board *a, const Board *b);
