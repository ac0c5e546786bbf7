/* How a search meets each pose on the shortest routes of a small block-move board. */
#pragma once

#include "solvers/board.h"

enum { SITUATIONS_SIDE = 10 }; /* the most that a board may have */

/* A hash of which moves a pose has, and of whether each leads to a pose that is found earlier, as early, or
 * later. The pose's place on the board is left out. */
typedef uint32_t Situation;

/* Whether every shortest route has the pose. A solution that loses any other still finds a way round. */
static inline bool is_unavoidable(Situation situation)
{
    return situation % 2;
}

typedef struct {
    size_t count; /* 0 if there is no route */
    Situation all[2 * SITUATIONS_SIDE * SITUATIONS_SIDE];
} Situations;

void situations_find(const Board *board, Situations *found);
