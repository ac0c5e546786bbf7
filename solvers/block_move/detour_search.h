/* The search by detour. bitset.c explains the idea. */
#pragma once

#include "solvers/block_move/masks.h"
#include "solvers/block_move/search_state.h"

/* The rows from `top` to `bottom`. To cross them is to reach any place of the last, or the goal if that row
 * is the board's last. */
typedef struct {
    const Board *board;
    size_t top, bottom;
} Strip;

static inline bool is_last(Strip strip)
{
    return strip.bottom + 1 == strip.board->rows;
}

typedef struct {
    int64_t detour; /* of the level in hand */
    size_t visits;  /* to words, over all levels */
} Effort;

/* Finds the least detour that crosses a strip, or -1, and leaves it in `effort`. `places` has an entry for
 * each word of a row: it brings the places of the top row to start from, and takes away those of the bottom
 * row that were reached. Ends still SEARCHING after the level that takes it past `most_visits`. */
SearchState least_detour(Strip strip, Masks *places, size_t most_visits, Effort *effort);

static inline int64_t moves_with(const Board *board, int64_t detour)
{
    return detour < 0 ? -1 : (int64_t)(board->rows + board->cols) - 3 + detour;
}
