/* Boards within the site's limits, of the kinds that expose mistakes. The same seed gives the same boards. */
#pragma once

#include "harness/input/input.h"
#include "solvers/board.h"

/* One way to draw a board. */
typedef struct {
    const char *name;
    /* Its weight among the puzzle's samplers. Large boards cost a thousand small ones, so their sampler has
     * none, and takes its turn at ever longer intervals. */
    unsigned share;
    Board *(*draw)(Series *series); /* the board may be illegal, and is then drawn again */
} Sampler;

/* The next board of a series, from one sampler, or from its puzzle's mix if that is NULL. Free it. */
Board *sample_board(Series *series, const Sampler *sampler);

/* For the sampler of large boards: how many turns it has had before this one. */
size_t large_turn(const Series *series);

/* For the samplers, and for shrinking. Boards this small abort when memory runs out, as all of GLib does. */
Board *board_blank(size_t rows, size_t cols);
Board *board_copy(const Board *board);

/* Changes one cell. Clearing is twice as likely as marking, which keeps a board open after many changes. */
void board_mutate(Board *board, Rng *rng);

/* Gives each cell a chance in a hundred of being set to `marked`. */
void board_sprinkle(Board *board, size_t percent, bool marked, Rng *rng);
