/* `array`'s search, from either end, in the form that a race takes. Each end has flags of its own, so the two
 * threads share no memory. */
#pragma once

#include "solvers/block_move/flags.h"
#include "solvers/block_move/race.h"

typedef struct {
    Search search;
    const Board *board;
    bool backward;
    Flags flags;
    Wave wave;
    int64_t beyond; /* the moves from the target to the far end */
} CorridorSearch;

/* Its memory is taken by the first `advance`, on the thread that runs it. */
CorridorSearch corridor_search(const Board *board, bool backward);
void corridor_clear(CorridorSearch *search);
