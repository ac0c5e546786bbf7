/* Steps forward (steps.h) down the board. They add no detour, and need no memory but the row in hand. */
#pragma once

#include "solvers/block_move/masks.h"

/* The places of one row that steps forward have come to. Only the words that the board has are kept up. */
typedef struct {
    size_t row;
    Masks places[BOARD_MAX_SIDE / 64];
} Descent;

enum { MOST_ROWS_AT_ONCE = 64 };

void descent_copy(const Board *board, Descent *to, const Descent *from);

/* Goes down to a row that is at most MOST_ROWS_AT_ONCE further, keeping within `band` words of the diagonal.
 * False if no place is left: its row is then the last that it came to. */
bool descend(const Board *board, Descent *at, size_t row, size_t band);
