/* The robot's travel along its route, as a CSS animation. Whole numbers are the centres of cells. */
#include <math.h>

#include "harness/puzzles/block_move/block_move.h"

#define put g_string_append_printf

enum { MOST_LEGS = 5000 }; /* each takes 150 bytes */

/* The robot is drawn from its tail at (0,0) to its head at (1,0). */
typedef struct {
    Cell tail, head;
    int degrees;
} Robot;

/* Placed by one of its ends, which is then the point that a change of angle turns it about. */
static void keyframe(GString *out, double share, const Robot *robot, bool by_head)
{
    Cell end = by_head ? robot->head : robot->tail;
    put(out, "%.6f%%{transform:translate(%dpx,%dpx) rotate(%ddeg) translate(%dpx,0)}\n", 100 * share, end.col,
        end.row, robot->degrees, -by_head);
}

static void follow(Robot *robot, const Leg *leg, bool by_head)
{
    bool tail_first = leg->turn ? cell_equal(leg->to.first, leg->pivot) != by_head
                                : cell_equal(robot->tail, leg->from.first);
    robot->tail = tail_first ? leg->to.first : leg->to.second;
    robot->head = tail_first ? leg->to.second : leg->to.first;
    robot->degrees += 90 * leg->turn;
}

void route_animate(const Route *route, GString *out)
{
    size_t start = out->len, legs = 0;
    double moves = (double)route->moves, side = (double)MAX(route->board->rows, route->board->cols);
    /* Move by move where that takes little time, and else a second or two to cross the board. */
    double seconds = fmin(moves * 0.45, 18 + 1.5 * moves / side) + 2;
    double rest = moves / (seconds - 2), beats = moves + 2 * rest;
    put(out,
        "<style>@media (prefers-reduced-motion:no-preference){#robot{animation:travel %.1fs linear "
        "infinite}}\n"
        "@keyframes travel{\n",
        seconds);
    Robot robot = {.tail = START_POSE.first, .head = START_POSE.second};
    keyframe(out, 0, &robot, false);
    Walk walk = walk_start(route);
    for (Leg leg; walk_leg(&walk, &leg);) {
        if (++legs > MOST_LEGS) {
            g_string_truncate(out, start);
            return;
        }
        bool by_head = leg.turn && cell_equal(leg.pivot, robot.head);
        keyframe(out, (rest + (double)(walk.moves - leg.moves) + 0.15) / beats, &robot, by_head);
        follow(&robot, &leg, by_head);
        keyframe(out, (rest + (double)walk.moves) / beats, &robot, by_head);
    }
    keyframe(out, 1, &robot, false);
    put(out, "}</style>\n");
}
