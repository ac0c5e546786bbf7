/* Drawing a board with its answer. */
#pragma once

#include "harness/base/boards.h"

/* Appends the board with a shortest route and its moves in words, or with the rectangle round its files.
 * A large board is scaled down to fit 100 columns. False only when memory runs out. */
bool show_text(const Puzzle *puzzle, const Board *board, bool colour, GString *out, GError **error);
