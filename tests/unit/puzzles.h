/* The puzzles that have an oracle and mutants here. Tests of every puzzle go through the harness's list. */
#pragma once

#include "solvers/solver.h"

extern const Puzzle block_move, wallpaper;
