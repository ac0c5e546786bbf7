/* Each stage is cheap beside the next, and hands over as soon as it sees that the board is not its kind.
 *
 * 1. Follow the wall from the start, in case it parts the start from the goal (wall_follower.h).
 * 2. Search only strips round the obstacles (strip_proof.h). That settles boards on which few force a detour.
 * 3. Search from room to room (room_search.h), if the walls have few corners. With very few, this is first.
 * 4. Search by detour, as `bitset` does, for as long as the route stays fairly direct. Meanwhile the other
 *    core searches a band along the diagonal for any route at all.
 * 5. Search breadth-first from both ends (two_way.h, vector_bfs.h). That costs the area that it covers,
 *    whatever its shape, and it need cover none where a route has more detour than the one in the band. */
#include <sys/param.h>

#include "solvers/block_move/auto/room_search.h"
#include "solvers/block_move/auto/strip_proof.h"
#include "solvers/block_move/auto/two_way.h"
#include "solvers/block_move/auto/wall_follower.h"
#include "solvers/block_move/detour_search.h"
#include "solvers/solver.h"

enum {
    CELLS_PER_RARE_CORNER = 1024,   /* with fewer corners, rooms are quicker than strips */
    CELLS_PER_CORNER = 24,          /* and with fewer than these, quicker than the two-way search */
    WALL_STEPS = 16,                /* for each row and column */
    STRIP_MARGIN = 48,              /* rows */
    WIDEST_BAND = 64,               /* wider costs more than its better route saves */
    CELLS_FOR_A_THREAD = 256 * 256, /* a smaller board is done before a thread has started */
    VISITS_FOR_A_THREAD = 8 * 1024, /* and so, nearly, is a shorter search */
    CHEAP_VISITS = 48 * 1024,       /* about two milliseconds */
};

/* Detour pays while it needs one visit a word, over the part of the board that it has reached into. While
 * it is cheap it may take five, since a search that is held up by one wall often ends soon after it. */
static bool two_way_would_win(Strip strip, Effort effort, void *data)
{
    TwoWay *in_band = data;
    if (effort.visits > VISITS_FOR_A_THREAD)
        two_way_start_helper(in_band);
    const Board *board = strip.board;
    size_t words_in_reach = effort.depth * effort.depth * board->stride / board->rows,
           slack = board->rows * board->stride / 32;
    bool far_to_go = in_band->answered && in_band->answer > moves_with(board, 2 * effort.detour);
    return far_to_go || effort.visits > (effort.visits < CHEAP_VISITS ? 5 : 1) * words_in_reach + slack ||
           (size_t)effort.detour > (board->rows + board->cols) / 16;
}

/* A route with more detour than this would be no use as a bound. */
static Bounds band_bounds(const Board *board)
{
    return (Bounds){.detour = (int64_t)(board->rows + board->cols) / 8,
                    .band = MIN((int64_t)MIN(board->rows, board->cols) / 32, WIDEST_BAND)};
}

static bool solve(const Board *board, int threads, Answer *answer)
{
    int64_t *moves = answer->values;
    size_t cells = board->rows * board->cols;
    *moves = -1;
    if (search_rooms(board, cells / CELLS_PER_RARE_CORNER, moves) ||
        ends_walled_apart(board, WALL_STEPS * (board->rows + board->cols)) ||
        prove_by_strips(board, STRIP_MARGIN, moves) || search_rooms(board, cells / CELLS_PER_CORNER, moves))
        return true;

    bool helped = threads > 1 && cells > CELLS_FOR_A_THREAD;
    TwoWay in_band = {.board = board, .bounds = band_bounds(board), .helped = helped};
    TwoWay everywhere = {.board = board, .bounds = UNBOUNDED, .helped = helped};
    Effort effort;
    SearchState state = search_by_detour(board, two_way_would_win, &in_band, &effort);
    if (state != SEARCHING) {
        two_way_cancel(&in_band);
        *moves = moves_with(board, effort.detour);
        return state == ANSWERED;
    }
    if (two_way_run(&in_band, moves) == ANSWERED && *moves >= 0)
        everywhere.bounds.detour = *moves - moves_with(board, 0);
    return two_way_run(&everywhere, moves) == ANSWERED;
}

const Solver block_move_auto = {
    .name = "auto", .idea = "strips, then rooms, then a search from both ends; the default", .solve = solve};
