/* Boards within the site's limits, of the kinds that expose mistakes. The same seed gives the same boards. */
#pragma once

#include "harness/puzzles/board/family.h"

/* How far the drawing of boards has come. */
typedef struct {
    const Puzzle *puzzle;
    Rng rng;
    uint64_t drawn, large; /* boards so far, and how many of them came in the turn of the large ones */
    void *memory;          /* for a sampler that learns from its earlier boards */
    GDestroyNotify free_memory;
} Sampling;

/* One way to draw a board. */
typedef struct {
    const char *name;
    /* Its weight among the puzzle's samplers. Large boards cost a thousand small ones, so their sampler has
     * none, and takes its turn at ever longer intervals. */
    unsigned share;
    Board *(*draw)(Sampling *sampling); /* the board may be illegal, and is then drawn again */
} Sampler;

Sampling *sampling_new(const Puzzle *puzzle, uint64_t seed);
void sampling_free(Sampling *sampling);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sampling, sampling_free)

/* The next board of one sampler, or of the puzzle's mix if that is NULL. Free it. */
Board *sampling_next(Sampling *sampling, const Sampler *sampler);

/* For the samplers, and for shrinking. Boards this small abort when memory runs out, as all of GLib does. */
Board *board_blank(size_t rows, size_t cols);
Board *board_copy(const Board *board);

/* Changes one cell. Clearing is twice as likely as marking, which keeps a board open after many changes. */
void board_mutate(Board *board, Rng *rng);

/* Gives each cell a chance in a hundred of being set to `marked`. */
void board_sprinkle(Board *board, size_t percent, bool marked, Rng *rng);
