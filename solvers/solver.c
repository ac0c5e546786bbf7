#include "solvers/solver.h"

#include <string.h>

const Solver *solver_find(const Puzzle *puzzle, const char *name)
{
    for (const Solver *const *solver = puzzle->solvers; *solver; solver++)
        if (strcmp((*solver)->name, name) == 0)
            return *solver;
    return NULL;
}
