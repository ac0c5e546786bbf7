/* Each stage is cheap beside the next, and hands over as soon as it sees that the board is not its kind.
 *
 * 1. Walk round the outline, in case a wall parts the corners (outline.h).
 * 2. Dive (dive.h). That settles boards on which few obstacles force a detour.
 * 3. Search by detour, as `bitset` does, for as long as the route stays fairly direct.
 * 4. Race two breadth-first searches from both ends (race.h, ripple.h). Their cost is the area that they
 *    cover, whatever its shape. */
#include "solvers/block_move/detour.h"
#include "solvers/block_move/dive.h"
#include "solvers/block_move/outline.h"
#include "solvers/block_move/race.h"
#include "solvers/solver.h"

enum {
    OUTLINE_STEPS = 16,             /* for each row and column */
    DIVE_MARGIN = 48,               /* rows */
    CELLS_FOR_A_THREAD = 256 * 256, /* a smaller board is done before a thread has started */
};

/* Detour pays while it needs one visit a word, over the corner of the board that it has reached into. */
static bool race_would_win(Strip strip, Effort effort)
{
    const Board *board = strip.board;
    size_t corner = effort.depth * effort.depth * board->stride / board->rows,
           slack = board->rows * board->stride / 32;
    return effort.visits > corner + slack || (size_t)effort.detour > (board->rows + board->cols) / 16;
}

/* Detour tends to grow in step with depth. A race that is told twice the total to expect keeps out of the far
 * corners, and is run again without a limit if that was too little. */
static Progress race_on(const Board *board, bool helped, Effort so_far, int64_t *moves)
{
    size_t limit = 2 * (size_t)so_far.detour * board->rows / so_far.depth;
    if (so_far.depth < board->rows / 2 && limit < (board->rows + board->cols) / 16) {
        Progress progress = race(board, helped, (int64_t)limit, moves);
        if (progress != ANSWERED || (*moves >= 0 && *moves <= moves_with(board, (int64_t)limit)))
            return progress;
    }
    return race(board, helped, INT64_MAX, moves);
}

static bool solve(const Board *board, int threads, Answer *answer)
{
    int64_t *moves = answer->values;
    *moves = -1;
    if (corners_walled_apart(board, OUTLINE_STEPS * (board->rows + board->cols)) ||
        dive(board, DIVE_MARGIN, moves))
        return true;
    Effort effort;
    Progress progress = search_by_detour(board, race_would_win, &effort);
    *moves = moves_with(board, effort.detour);
    if (progress == SEARCHING)
        progress =
            race_on(board, threads > 1 && board->rows * board->cols > CELLS_FOR_A_THREAD, effort, moves);
    return progress == ANSWERED;
}

const Solver block_move_auto = {"auto", "dive, then race from both ends on two cores; the default", solve};
