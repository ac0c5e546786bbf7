/* Every move can be undone, so a search from the goal gives each pose its distance to it. The distances of
 * neighbours differ by at most one, so the distance modulo 3 is enough to tell which neighbour is nearer:
 * two bits a pose, and the route is walked again whenever it is needed instead of being stored.
 *
 *     distance   4 3 2 1 0      From a 2 the way on is the neighbour with a 1; from a 1, the one with a 3.
 *     residue    2 1 3 2 1
 */
#include "solvers/block_move/route.h"

#include <stdlib.h>

static Cell minus(Cell a, Cell b)
{
    return (Cell){.row = (int16_t)(a.row - b.row), .col = (int16_t)(a.col - b.col)};
}

static size_t slot(const Route *route, Pose pose)
{
    return ((size_t)pose.first.row * route->board->cols + (size_t)pose.first.col) * 2 +
           (pose.first.row != pose.second.row);
}

/* 0 for a pose that was not reached. */
static int residue_of(const Route *route, Pose pose)
{
    size_t at = slot(route, pose);
    return route->residues[at / 4] >> (at % 4 * 2) & 3;
}

static int residue_for(int64_t distance)
{
    return (int)(distance % 3) + 1;
}

static bool reach(Route *route, PoseList *frontier, Pose pose, int64_t distance)
{
    if (residue_of(route, pose))
        return true;
    size_t at = slot(route, pose);
    route->residues[at / 4] |= (uint8_t)(residue_for(distance) << (at % 4 * 2));
    return pose_list_add(frontier, pose);
}

static bool reach_goals(Route *route, PoseList *frontier)
{
    Cell corner = {.row = (int16_t)(route->board->rows - 1), .col = (int16_t)(route->board->cols - 1)};
    Pose flat = {.first = minus(corner, (Cell){.col = 1}), .second = corner};
    Pose upright = {.first = minus(corner, (Cell){.row = 1}), .second = corner};
    return (!pose_fits(route->board, flat) || reach(route, frontier, flat, 0)) &&
           (!pose_fits(route->board, upright) || reach(route, frontier, upright, 0));
}

static bool spread(Route *route, const PoseList *frontier, PoseList *next, int64_t distance)
{
    next->count = 0;
    for (size_t i = 0; i < frontier->count; i++) {
        Pose moves[MAX_MOVES];
        for (size_t count = pose_moves(route->board, frontier->poses[i], moves); count--;)
            if (!reach(route, next, moves[count], distance))
                return false;
    }
    return true;
}

static bool search(Route *route)
{
    PoseList levels[2] = {0};
    bool room = reach_goals(route, &levels[0]);
    for (int64_t distance = 0; room && levels[distance % 2].count; distance++) {
        if (residue_of(route, START_POSE)) {
            route->moves = distance;
            break;
        }
        room = spread(route, &levels[distance % 2], &levels[(distance + 1) % 2], distance + 1);
    }
    free(levels[0].poses);
    free(levels[1].poses);
    return room;
}

Route *route_find(const Board *board)
{
    Route *route = calloc(sizeof *route + board->rows * board->cols / 2 + 1, 1);
    if (!route)
        return NULL;
    *route = (Route){.board = board, .moves = -1};
    if (!pose_fits(board, START_POSE) || search(route))
        return route;
    free(route);
    return NULL;
}

Walk walk_start(const Route *route)
{
    return (Walk){.route = route, .pose = START_POSE, .before = START_POSE};
}

static bool goes_straight_on(const Walk *walk, Pose next)
{
    return cell_equal(minus(next.first, walk->pose.first), minus(walk->pose.first, walk->before.first)) &&
           cell_equal(minus(next.second, walk->pose.second), minus(walk->pose.second, walk->before.second));
}

/* Of equally short ways it keeps its direction, which takes the fewest words to tell. */
void walk_on(Walk *walk)
{
    int64_t left = walk->route->moves - ++walk->moves;
    if (left < 0)
        return;
    Pose moves[MAX_MOVES], chosen = walk->pose;
    for (size_t count = pose_moves(walk->route->board, walk->pose, moves); count--;)
        if (residue_of(walk->route, moves[count]) == residue_for(left)) {
            chosen = moves[count];
            if (goes_straight_on(walk, chosen))
                break;
        }
    walk->before = walk->pose;
    walk->pose = chosen;
}

static Cell other_cell(Pose pose, Cell cell)
{
    return cell_equal(pose.first, cell) ? pose.second : pose.first;
}

static Leg leg_between(Pose from, Pose to)
{
    Leg leg = {.from = from, .to = to, .moves = 1};
    if (cell_equal(minus(from.second, from.first), minus(to.second, to.first))) {
        leg.step = minus(to.first, from.first);
        return leg;
    }
    leg.pivot =
        cell_equal(from.first, to.first) || cell_equal(from.first, to.second) ? from.first : from.second;
    Cell was = minus(other_cell(from, leg.pivot), leg.pivot),
         is = minus(other_cell(to, leg.pivot), leg.pivot);
    leg.turn = was.col * is.row - was.row * is.col;
    return leg;
}

bool walk_leg(Walk *walk, Leg *leg)
{
    if (walk->moves >= walk->route->moves)
        return false;
    walk_on(walk);
    *leg = leg_between(walk->before, walk->pose);
    while (!leg->turn && walk->moves < walk->route->moves) {
        Walk ahead = *walk;
        walk_on(&ahead);
        if (!goes_straight_on(walk, ahead.pose))
            break;
        *walk = ahead;
        leg->to = walk->pose;
        leg->moves++;
    }
    return true;
}
