#include "harness/puzzles/block_move/block_move.h"

/* Uniformly random walls: many forbidden moves that would be shortcuts. */
static Board *draw_scattered(Series *series)
{
    size_t side = rng_between(&series->rng, 5, 8);
    Board *board = board_blank(side, side);
    board_sprinkle(board, rng_between(&series->rng, 5, 30), true, &series->rng);
    return board;
}

static int distance_to(Pose pose, Cell target)
{
    return MIN(abs(pose.first.row - target.row) + abs(pose.first.col - target.col),
               abs(pose.second.row - target.row) + abs(pose.second.col - target.col));
}

/* The best of five random moves, so that a walk strays but gets there. */
static Pose step_toward(const Board *open, Pose pose, Cell target, Rng *rng)
{
    Pose next[MAX_MOVES];
    size_t count = pose_moves(open, pose, next);
    Pose best = next[rng_below(rng, count)];
    for (int tries = 4; tries--;) {
        Pose other = next[rng_below(rng, count)];
        if (distance_to(other, target) < distance_to(best, target))
            best = other;
    }
    return best;
}

static Pose carve_to(Board *board, const Board *open, Pose pose, Cell target, Rng *rng)
{
    while (distance_to(pose, target)) {
        Pose to = step_toward(open, pose, target, rng);
        int top = MIN(pose.first.row, to.first.row), bottom = MAX(pose.second.row, to.second.row);
        int left = MIN(pose.first.col, to.first.col), right = MAX(pose.second.col, to.second.col);
        board_fill(board, (size_t)top, (size_t)left, (size_t)(bottom - top) + 1, (size_t)(right - left) + 1,
                   false);
        pose = to;
    }
    return pose;
}

/* A corridor that a random walk digs out of solid wall, with side rooms: every move along it is needed. */
static Board *draw_carved(Series *series)
{
    Rng *rng = &series->rng;
    size_t side = rng_between(rng, 5, 12);
    g_autoptr(Board) open = board_blank(side, side);
    Board *board = board_blank(side, side);
    board_fill(board, 0, 0, side, side, true);
    Pose pose = START_POSE;
    /* By way of the top right and then the bottom left, or the reverse, a route has to run backwards. */
    bool right = rng_below(rng, 2);
    for (size_t stops = rng_below(rng, 3); stops--; right = !right) {
        int16_t near = (int16_t)rng_below(rng, side / 2),
                far = (int16_t)(side - 1 - rng_below(rng, side / 3));
        pose = carve_to(board, open, pose, (Cell){.row = right ? near : far, .col = right ? far : near}, rng);
    }
    carve_to(board, open, pose, (Cell){.row = (int16_t)(side - 1), .col = (int16_t)(side - 1)}, rng);
    board_sprinkle(board, rng_below(rng, 30), false, rng);
    return board;
}

/* A wall from edge to edge. Its door is one or two cells wide, and more often than not near an end. */
static void add_wall(Board *board, bool upright, Rng *rng)
{
    size_t side = board->rows, line = side - 2 - rng_below(rng, rng_between(rng, 2, side - 3));
    size_t width = rng_between(rng, 1, 2), door = rng_below(rng, rng_between(rng, 2, side - 1));
    if (rng_below(rng, 4) == 0)
        door = side - width - door;
    for (size_t i = 0; i < side; i++)
        board_set(board, upright ? i : line, upright ? line : i, i < door || i >= door + width);
}

/* Coordinates of two digits. A search sees nearly all the board before it has to pass one particular spot, so
 * it goes wrong if it mistakes a pose there for any other. */
static Board *draw_doors(Series *series)
{
    Rng *rng = &series->rng;
    size_t side = rng_between(rng, 11, rng_below(rng, 8) ? 15 : 24);
    Board *board = board_blank(side, side);
    board_sprinkle(board, rng_below(rng, 12), true, rng);
    bool upright = rng_below(rng, 2);
    for (size_t walls = rng_between(rng, 1, 2); walls--;)
        add_wall(board, upright, rng);
    return board;
}

/* The most poses, the longest routes and the widest frontiers: at the limit first, and then at other sides.
 */
static Board *draw_large(Series *series)
{
    static const char *const kinds[] = {
        "open",      "serpentine:rows", "random:10", "maze:2", "serpentine:columns",
        "random:20", "spiral",          "rooms:8",   "gate:10"};
    size_t most = series->inputs.largest.rows, turn = large_turn(series);
    size_t side =
        turn < 4 || turn % 4 == 0 ? most : rng_between(&series->rng, 17, rng_between(&series->rng, 30, most));
    Board *board = family_board(kinds[turn % G_N_ELEMENTS(kinds)], side, side, rng_next(&series->rng), NULL);
    return board ? board : board_blank(side, side);
}

const Sampler block_move_samplers[] = {
    {.name = "scattered", .share = 1, .draw = draw_scattered},
    {.name = "carved", .share = 2, .draw = draw_carved},
    {.name = "bred", .share = 10, .draw = draw_bred},
    {.name = "doors", .share = 3, .draw = draw_doors},
    {.name = "large", .share = 0, .draw = draw_large},
    {0},
};
