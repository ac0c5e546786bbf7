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

/* The first is for each row and column. A board under the last is done before a thread has started. */
enum { OUTLINE_STEPS = 16, DIVE_MARGIN = 48, CELLS_FOR_A_THREAD = 256 * 256 };

/* Detour pays while it needs one visit a word, over the corner of the board that it has reached into. */
static bool race_would_win(Strip strip, Effort effort)
{
    const Board *board = strip.board;
    size_t corner = effort.depth * effort.depth * board->stride / board->rows,
           slack = board->rows * board->stride / 32;
    return effort.visits > corner + slack || (size_t)effort.detour > (board->rows + board->cols) / 16;
}

static bool solve(const Board *board, int threads, Answer *answer)
{
    int64_t *moves = answer->values;
    *moves = -1;
    if (corners_walled_apart(board, OUTLINE_STEPS * (board->rows + board->cols)))
        return true;
    Progress progress = dive(board, DIVE_MARGIN, moves);
    if (progress == SEARCHING)
        progress = search_by_detour(board, race_would_win, moves);
    if (progress == SEARCHING)
        progress = race(board, threads > 1 && board->rows * board->cols > CELLS_FOR_A_THREAD, moves);
    return progress == ANSWERED;
}

const Solver block_move_auto = {"auto", "dive, then race from both ends on two cores; the default", solve};
