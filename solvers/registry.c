#include "solvers/solver.h"

#include <string.h>

const Puzzle *const puzzles[] = {&block_move, &wallpaper, NULL};

const Puzzle *puzzle_find(const char *name)
{
    for (const Puzzle *const *puzzle = puzzles; *puzzle; puzzle++)
        if (strcmp((*puzzle)->name, name) == 0 || strcmp((*puzzle)->number, name) == 0)
            return *puzzle;
    return NULL;
}

const Solver *solver_find(const Puzzle *puzzle, const char *name)
{
    for (const Solver *const *solver = puzzle->solvers; *solver; solver++)
        if (strcmp((*solver)->name, name) == 0)
            return *solver;
    return NULL;
}
