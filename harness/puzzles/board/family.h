/* Named kinds of board, drawn at any size from a seed: for benchmarks, generated cases and `gridjudge gen`.
 */
#pragma once

#include "harness/input/rng.h"
#include "harness/puzzles/board/text.h"

typedef struct {
    const char *name; /* no other puzzle may have it, since `gen` is given nothing else */
    const char *about;
    /* After the colon comes one of `words`, which `draw` gets by index, or a number, if `most` is set. */
    const char *words[3];
    unsigned least, usual, most;
    bool redraw; /* chance may give it the answer -1, and then it is drawn again */
    /* Marks a clear board of any size. */
    void (*draw)(Board *board, unsigned number, Rng *rng);
} Family;

/* `spec` is a name with its number, such as "random:20", or alone for the usual one. An unknown one is bad
 * input. */
const Family *family_named(const char *spec, GError **error);
Board *family_board(const char *spec, size_t rows, size_t cols, uint64_t seed, GError **error);

/* The usual specs of a puzzle's families, or of all if it is NULL. Free the result. */
GStrv family_specs(const Puzzle *puzzle);

/* For the families: marks each cell with the given chance, and clears the others. */
void board_scatter(Board *board, unsigned percent, Rng *rng);
