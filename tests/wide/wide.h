/* Boards for block-move of far more kinds than the families have, to find where a solver is wrong or slow. */
#pragma once

#include "harness/puzzles/board/family.h"

typedef struct {
    const char *name;
    /* Marks a clear board of any size. It picks its own widths and densities. */
    void (*draw)(Board *board, Rng *rng);
} Kind;

extern const Kind kinds[];
extern const size_t kind_count;

/* A board of about that many cells, which need not have a route. Seeds go round the kinds and then the ways
 * to mix them. Chance makes some thin, mirrors or transposes them, and flips a few cells; `about` is told. */
Board *wide_board(uint64_t seed, size_t cells, GString *about);
