/* The columns in which some rows have a file: their words ORed together.
 *
 *   a row     ..1.....
 *   another   ...1.1..
 *   columns   ..11.1..   the lowest bit gives left = 2, and the highest right = 6
 */
#pragma once

#include "solvers/board.h"

typedef struct {
    uint64_t words[BOARD_MAX_SIDE / 64];
} ColumnSet;

/* Adds words `from` up to `to` of a row. True if they held a file. */
static inline bool columns_add(ColumnSet *columns, const uint64_t *restrict row, size_t from, size_t to)
{
    uint64_t any = 0;
    for (size_t word = from; word < to; word++) {
        columns->words[word] |= row[word];
        any |= row[word];
    }
    return any;
}

/* The first column with a file, and the one after the last. The set must not be empty. */
static inline size_t columns_left(const ColumnSet *columns)
{
    size_t word = 0;
    while (!columns->words[word])
        word++;
    return word * 64 + (size_t)__builtin_ctzll(columns->words[word]);
}

static inline size_t columns_right(const ColumnSet *columns, size_t words)
{
    while (!columns->words[words - 1])
        words--;
    return words * 64 - (size_t)__builtin_clzll(columns->words[words - 1]);
}
