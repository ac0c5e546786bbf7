/* Kinds of board, drawn from a seed with integer arithmetic alone, so that every machine draws the same. */
#pragma once

#include "harness/base/boards.h"

/* SplitMix64. Any state is a good seed. */
typedef struct {
    uint64_t state;
} Rng;

static inline uint64_t rng_next(Rng *rng)
{
    uint64_t bits = rng->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

/* From 0 to bound - 1, for a bound up to 2^32. */
static inline size_t rng_below(Rng *rng, size_t bound)
{
    return (size_t)((rng_next(rng) >> 32) * bound >> 32);
}

typedef struct {
    const char *name, *about;
    const Puzzle *puzzle;
    /* What may follow the colon: a number, if `most` is set, or one of `words`, which `draw` gets by index.
     */
    unsigned least, usual, most;
    const char *words[3];
    bool redraw; /* chance may leave it with no route, and then it is drawn again */
    /* Marks a clear board of any size. */
    void (*draw)(Board *board, unsigned number, Rng *rng);
} Family;

extern const Family *const families[]; /* ended by NULL */

/* `spec` is a name with its number, such as "random:20", or alone for the usual one. An unknown one is bad
 * input. */
const Family *family_named(const char *spec, GError **error);
Board *family_board(const char *spec, size_t rows, size_t cols, uint64_t seed, GError **error);

/* The usual specs of a puzzle's families, or of all if it is NULL. Free the result. */
GStrv family_specs(const Puzzle *puzzle);
