/* Marks placed by chance. */
#pragma once

#include "harness/puzzles/board/family.h"

/* Marks each cell with the given chance, and clears the others. */
void scatter(Board *board, unsigned percent, Rng *rng);
