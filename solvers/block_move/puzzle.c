/* block-move: the fewest moves that take a two-cell robot from the top-left corner to the bottom-right.
 * A board with no route has the answer -1. */
#include "solvers/solver.h"

#define SOLVER(name) extern const Solver name;
#include "solvers/block_move/solvers.def"
#undef SOLVER

static const Solver *const solvers[] = {
#define SOLVER(name) &(name),
#include "solvers/block_move/solvers.def"
    NULL};

enum { MIN_SIDE = 5, MAX_SIDE = 100 };

static const char *beyond_site(const Board *board)
{
    if (board->rows != board->cols)
        return "the board is not square";
    if (board->rows < MIN_SIDE || board->rows > MAX_SIDE)
        return "the side is not between 5 and 100";
    if (board_marked(board, 0, 0) || board_marked(board, 0, 1))
        return "the robot starts on a wall";
    Answer answer;
    if (!block_move_array.solve(board, 1, &answer))
        return "there was no memory to look for a route";
    return answer.values[0] < 0 ? "there is no route" : NULL;
}

const Puzzle block_move = {
    .name = "block-move",
    .number = "60063",
    .solvers = solvers,
    .answer_length = 1,
    .min_side = MIN_SIDE,
    .max_side = MAX_SIDE,
    .beyond_site = beyond_site,
};
