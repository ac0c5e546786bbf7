/* Each stage is cheap beside the next, and hands over as soon as it sees that the board is not its kind.
 *
 * 1. Walk round the outline, in case a wall parts the corners (outline.h).
 * 2. Dive (dive.h). That settles boards on which few obstacles force a detour.
 * 3. Tour the rooms (tour.h), if the walls have few corners. With very few, this comes first of all.
 * 4. Search by detour, as `bitset` does, for as long as the route stays fairly direct. Meanwhile the other
 *    core scouts a lane along the diagonal for any route at all.
 * 5. Race two breadth-first searches from both ends (race.h, ripple.h). Their cost is the area that they
 *    cover, whatever its shape, and they need cover none where a route has more detour than the scout's. */
#include <sys/param.h>

#include "solvers/block_move/detour.h"
#include "solvers/block_move/dive.h"
#include "solvers/block_move/outline.h"
#include "solvers/block_move/race.h"
#include "solvers/block_move/tour.h"
#include "solvers/solver.h"

enum {
    CELLS_PER_RARE_CORNER = 1024,   /* with fewer corners, a tour is quicker than a dive */
    CELLS_PER_CORNER = 24,          /* and with fewer than these, quicker than a race */
    OUTLINE_STEPS = 16,             /* for each row and column */
    DIVE_MARGIN = 48,               /* rows */
    WIDEST_LANE = 64,               /* wider costs the scout more than its better route saves the race */
    CELLS_FOR_A_THREAD = 256 * 256, /* a smaller board is done before a thread has started */
    VISITS_FOR_A_THREAD = 8 * 1024, /* and so, nearly, is a shorter search */
    CHEAP_VISITS = 48 * 1024,       /* about two milliseconds */
};

/* Detour pays while it needs one visit a word, over the corner of the board that it has reached into. While
 * it is cheap it may take five, since a search that is held up by one wall often ends soon after it. */
static bool race_would_win(Strip strip, Effort effort, void *data)
{
    Race *scout = data;
    if (effort.visits > VISITS_FOR_A_THREAD)
        race_start_helper(scout);
    const Board *board = strip.board;
    size_t corner = effort.depth * effort.depth * board->stride / board->rows,
           slack = board->rows * board->stride / 32;
    bool far_to_go = scout->answered && scout->answer > moves_with(board, 2 * effort.detour);
    return far_to_go || effort.visits > (effort.visits < CHEAP_VISITS ? 5 : 1) * corner + slack ||
           (size_t)effort.detour > (board->rows + board->cols) / 16;
}

/* A route with more detour than this would be no use as a bound. */
static Bounds scouts_bounds(const Board *board)
{
    return (Bounds){(int64_t)(board->rows + board->cols) / 8,
                    MIN((int64_t)MIN(board->rows, board->cols) / 32, WIDEST_LANE)};
}

static bool solve(const Board *board, int threads, Answer *answer)
{
    int64_t *moves = answer->values;
    size_t cells = board->rows * board->cols;
    *moves = -1;
    if (tour(board, cells / CELLS_PER_RARE_CORNER, moves) ||
        corners_walled_apart(board, OUTLINE_STEPS * (board->rows + board->cols)) ||
        dive(board, DIVE_MARGIN, moves) || tour(board, cells / CELLS_PER_CORNER, moves))
        return true;

    bool helped = threads > 1 && cells > CELLS_FOR_A_THREAD;
    Race scout = {board, scouts_bounds(board), helped}, race = {board, UNBOUNDED, helped};
    Effort effort;
    Progress progress = search_by_detour(board, race_would_win, &scout, &effort);
    if (progress != SEARCHING) {
        race_call_off(&scout);
        *moves = moves_with(board, effort.detour);
        return progress == ANSWERED;
    }
    if (race_run(&scout, moves) == ANSWERED && *moves >= 0)
        race.bounds.detour = *moves - moves_with(board, 0);
    return race_run(&race, moves) == ANSWERED;
}

const Solver block_move_auto = {"auto", "dive, tour the rooms, or race from both ends; the default", solve};
