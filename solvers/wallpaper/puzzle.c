/* wallpaper: the smallest rectangle round all files, as top, left, bottom + 1, right + 1. */
#include "solvers/solver.h"

#define SOLVER(name) extern const Solver name;
#include "solvers/wallpaper/solvers.def"
#undef SOLVER

static const Solver *const solvers[] = {
#define SOLVER(name) &(name),
#include "solvers/wallpaper/solvers.def"
    NULL};

enum { MAX_SIDE = 50 };

static const char *unanswerable(const Board *board)
{
    for (size_t i = 0; i < board->rows * board->stride; i++)
        if (board->words[i])
            return NULL;
    return "the board has no file (#), so there is no rectangle round its files";
}

static const char *beyond_site(const Board *board)
{
    if (board->rows > MAX_SIDE || board->cols > MAX_SIDE)
        return "the board has more than 50 rows or columns";
    return unanswerable(board);
}

const Puzzle wallpaper = {
    .name = "wallpaper",
    .number = "161990",
    .solvers = solvers,
    .answer_length = 4,
    .rows_are_strings = true,
    .min_side = 1,
    .max_side = MAX_SIDE,
    .unanswerable = unanswerable,
    .beyond_site = beyond_site,
};
