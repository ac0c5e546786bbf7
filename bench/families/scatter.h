/* Marks placed by chance. */
#pragma once

#include "bench/family.h"

/* Marks each cell with the given chance, and clears the others. */
void scatter(Board *board, unsigned percent, Rng *rng);

/* The same, with a clearing in the start's corner and in the goal's. */
void scatter_walls(Board *board, unsigned percent, Rng *rng);

/* The side of a clearing that is seldom walled in, yet small beside the board. */
size_t scatter_clearing(const Board *board);
