#include "harness/puzzles/board/family.h"

enum { CHANCE_BITS = 16 };

/* 64 cells at once. OR with a fair word takes each bit's chance p to (p + 1) / 2 and AND takes it to p / 2,
 * so following the binary digits of `chance`, lowest first, spells it out. For 5/8, which is .101:
 *
 *     digit    1 (OR)    0 (AND)    1 (OR)
 *     p    0 -> 1/2   -> 1/4     -> 5/8
 */
static uint64_t biased_word(unsigned chance, Rng *rng)
{
    if (chance >> CHANCE_BITS)
        return UINT64_MAX;
    uint64_t word = 0;
    for (int digit = 0; digit < CHANCE_BITS; digit++)
        word = chance >> digit & 1 ? word | rng_next(rng) : word & rng_next(rng);
    return word;
}

void board_scatter(Board *board, unsigned percent, Rng *rng)
{
    unsigned chance = (percent << CHANCE_BITS) / 100;
    for (size_t row = 0; row < board->rows; row++) {
        uint64_t *words = board_row(board, row);
        for (size_t i = 0; i < board->stride; i++)
            words[i] = biased_word(chance, rng);
        words[board->stride - 1] &= UINT64_MAX >> (board->stride * 64 - board->cols);
    }
}
