/* Random numbers by integer arithmetic alone (SplitMix64), so that every machine draws the same. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t state; /* any is a good seed */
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

static inline size_t rng_between(Rng *rng, size_t least, size_t most)
{
    return least + rng_below(rng, most - least + 1);
}
