/* The shadow of some rows: their words ORed together, so that a bit is set for each column with a file. */
#pragma once

#include "solvers/board.h"

typedef struct {
    uint64_t words[BOARD_MAX_SIDE / 64];
} Shadow;

/* Adds words `from` up to `to` of a row. True if they held a file. */
static inline bool shadow_add(Shadow *shadow, const uint64_t *restrict row, size_t from, size_t to)
{
    uint64_t any = 0;
    for (size_t word = from; word < to; word++) {
        shadow->words[word] |= row[word];
        any |= row[word];
    }
    return any;
}

/* The first column with a file, and the one after the last. The shadow must not be empty. */
static inline size_t shadow_left(const Shadow *shadow)
{
    size_t word = 0;
    while (!shadow->words[word])
        word++;
    return word * 64 + (size_t)__builtin_ctzll(shadow->words[word]);
}

static inline size_t shadow_right(const Shadow *shadow, size_t words)
{
    while (!shadow->words[words - 1])
        words--;
    return words * 64 - (size_t)__builtin_clzll(shadow->words[words - 1]);
}
