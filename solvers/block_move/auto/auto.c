/* Breadth-first search from both ends, in vector registers, is the last resort. At its worst, on a board of
 * alleys, it needs two cores to beat `array`, so with one such a board goes to `array` itself. Before it come
 * stages that are far quicker on the boards that they suit. Each has a budget that is a small share of what
 * the last resort costs, so on the other boards little is lost.
 *
 * 1. Search only strips round the obstacles (strip_proof.h). That settles boards on which few force a detour.
 * 2. Search from room to room (room_search.h), if the walls have few corners. With very few, this is first.
 * 3. Search a band along the diagonal for any route at all.
 * 4. Search from both ends (two_way.h, vector_bfs.h). That costs the area that it covers, whatever its shape,
 *    and it need cover none where a route has more detour than the one in the band. */
#include <sys/param.h>

#include "solvers/block_move/auto/room_search.h"
#include "solvers/block_move/auto/strip_proof.h"
#include "solvers/block_move/auto/two_way.h"
#include "solvers/block_move/detour_search.h"
#include "solvers/solver.h"

extern const Solver block_move_array;

enum {
    CELLS_PER_VISIT = 128,          /* the strips' budget */
    LEAST_VISITS = 512,             /* which take ten microseconds */
    CELLS_PER_RARE_CORNER = 512,    /* with fewer corners, rooms cost no more than strips */
    CELLS_PER_CORNER = 20,          /* and with fewer than these, no more than the last search */
    CELLS_PER_ALLEY_CORNER = 128,   /* an alley is one room with many doors */
    POSES_PER_SQUARE = 16,          /* with more, a board is mostly alleys */
    SAMPLED_ROW = 61,               /* one in this many; a prime, so that few patterns keep step with it */
    BAND = 64,                      /* rows and columns on either side of the diagonal */
    SIDE_FOR_A_BAND = 32 * BAND,    /* of a narrower board, the band would be too large a share */
    CELLS_FOR_A_THREAD = 256 * 512, /* a smaller board is done before a thread has paid for its start */
};

/* Whether the board is full of alleys, in which the robot has no room to turn. There a frontier is single
 * poses, far apart, and a vector of them is no quicker than one. It judges by a sample of the rows. */
static bool is_mostly_alleys(const Board *board)
{
    size_t cells = 0, poses = 0, squares = 0;
    for (size_t row = 0; row < board->rows; row += SAMPLED_ROW, cells += board->cols)
        for (size_t word = 0; word < board->stride; word++) {
            Masks masks = masks_at(board, row, word);
            poses += (size_t)(__builtin_popcountll(masks.flat) + __builtin_popcountll(masks.upright));
            squares += (size_t)__builtin_popcountll(masks.square);
        }
    return poses > POSES_PER_SQUARE * squares && poses > cells / 4;
}

/* The detour of some route in the band. One that is far from direct would be no use as a bound. */
static Bounds bounds_from_band(const Board *board, bool helped)
{
    Bounds in_band = {.detour = (int64_t)(board->rows + board->cols) / 8, .band = BAND}, bounds = UNBOUNDED;
    int64_t moves;
    if (MIN(board->rows, board->cols) >= SIDE_FOR_A_BAND && search_two_ways(board, in_band, helped, &moves) &&
        moves >= 0)
        bounds.detour = moves - moves_with(board, 0);
    return bounds;
}

static bool solve(const Board *board, int threads, Answer *answer)
{
    int64_t *moves = answer->values;
    size_t cells = board->rows * board->cols;
    bool helped = threads > 1 && cells > CELLS_FOR_A_THREAD;
    if (search_rooms(board, CELLS_PER_RARE_CORNER, moves) ||
        prove_by_strips(board, LEAST_VISITS + cells / CELLS_PER_VISIT, moves))
        return true;
    bool alleys = is_mostly_alleys(board);
    if (search_rooms(board, alleys ? CELLS_PER_ALLEY_CORNER : CELLS_PER_CORNER, moves))
        return true;
    if (alleys && !helped)
        return block_move_array.solve(board, 1, answer);
    return search_two_ways(board, alleys ? UNBOUNDED : bounds_from_band(board, helped), helped, moves);
}

const Solver block_move_auto = {
    .name = "auto", .idea = "strips, then rooms, then a search from both ends; the default", .solve = solve};
