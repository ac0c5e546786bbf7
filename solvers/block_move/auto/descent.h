/* Steps forward (steps.h) down the board. They add no detour, and need no memory but the row in hand. */
#pragma once

#include <string.h>
#include <sys/param.h>

#include "solvers/block_move/steps.h"
#include "solvers/simd.h"

/* The places of one row that steps forward have come to. Only the words that the board has are kept up. */
typedef struct {
    size_t row;
    Masks places[BOARD_MAX_SIDE / 64];
} Descent;

enum { MOST_ROWS_AT_ONCE = 64 };

static inline void descent_copy(const Board *board, Descent *to, const Descent *from)
{
    memcpy(to, from, offsetof(Descent, places) + board->stride * sizeof(Masks));
}

/* Takes one word's places down some rows in registers, and returns how many rows they got. `side` has a bit
 * for each row. It brings what comes in from the word to the left, and takes what goes out to the right. */
ALWAYS_INLINE size_t descend_word(const Board *board, Descent *at, size_t word, size_t rows, Masks *side)
{
    Masks down = at->places[word], in = *side, out = {0};
    RowWord here = row_word(board, at->row, word);
    size_t row = 0;
    for (; row < rows && masks_any(masks_joined(down, in)); row++, in.flat >>= 1, in.upright >>= 1) {
        RowWord below = row_word(board, at->row + row + 1, word);
        Masks entries = {.flat = down.flat | (in.flat & 1), .upright = down.upright | (in.upright & 1)};
        Masks settled = forward_in_word(entries, masks_between(here, below)), right = forward_right(settled);
        out.flat |= right.flat << row;
        out.upright |= right.upright << row;
        down = forward_down(settled);
        here = below;
    }
    at->places[word] = down;
    *side = out;
    return row && !masks_any(down) ? row - 1 : row;
}

ALWAYS_INLINE bool descend_band(Board board, Descent *at, size_t row, size_t band)
{
    size_t from = MAX(at->row * board.stride / board.rows, band) - band,
           to = MIN(row * board.stride / board.rows + band + 1, board.stride);
    memset(at->places, 0, from * sizeof(Masks));
    memset(at->places + to, 0, (board.stride - to) * sizeof(Masks));
    Masks side = {0};
    size_t deepest = 0;
    for (size_t word = from; word < to; word++) {
        size_t rows = descend_word(&board, at, word, row - at->row, &side);
        deepest = MAX(deepest, rows);
    }
    at->row += deepest;
    return at->row == row;
}

TARGET_AVX2 static inline bool descend_avx2(const Board *board, Descent *at, size_t row, size_t band)
{
    return descend_band(*board, at, row, band);
}

/* Goes down to a row that is at most MOST_ROWS_AT_ONCE further, keeping within `band` words of the diagonal.
 * False if no place is left: its row is then the last that it came to. */
static inline bool descend(const Board *board, Descent *at, size_t row, size_t band)
{
    return simd_level() >= SIMD_AVX2 ? descend_avx2(board, at, row, band)
                                     : descend_band(*board, at, row, band);
}
