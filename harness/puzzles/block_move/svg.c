/* The route as SVG, with the robot travelling along it. Whole numbers are the centres of cells. */
#include <math.h>

#include "harness/puzzles/block_move/block_move.h"
#include "harness/puzzles/board/canvas.h"

#define ROBOT_PAINT "#f97316"
#define GOAL_PAINT "#16a34a"

#define put g_string_append_printf

static double middle_x(Pose pose)
{
    return (pose.first.col + pose.second.col) / 2.0;
}

static double middle_y(Pose pose)
{
    return (pose.first.row + pose.second.row) / 2.0;
}

/* The line that the robot's middle follows, which a turn bends round its pivot, with a bead for each move. */
static void render_track(GString *out, const Route *route, double pixel)
{
    g_autoptr(GString) pivots = g_string_new("");
    put(out, "<path class='track' stroke='" ANSWER_PAINT "' stroke-width='%g' d='M.5 0",
        fmax(0.07, 2 * pixel));
    Walk walk = walk_start(route);
    for (Leg leg; walk_leg(&walk, &leg);) {
        if (leg.turn)
            put(pivots, "M%d %dh0", leg.pivot.col, leg.pivot.row);
        put(out, "%s%g %g",
            leg.turn > 0 ? "A.5 .5 0 0 1 "
            : leg.turn   ? "A.5 .5 0 0 0 "
                         : "L",
            middle_x(leg.to), middle_y(leg.to));
    }
    put(out, "'/>\n<path class='pivots' stroke='" ROBOT_PAINT "' stroke-width='.22' d='%s'/>\n", pivots->str);
    if (pixel < 0.1) {
        put(out, "<path class='track' stroke='" ANSWER_PAINT "' stroke-width='.2' d='");
        for (Walk bead = walk_start(route); bead.moves <= route->moves; walk_on(&bead))
            put(out, "M%g %gh0", middle_x(bead.pose), middle_y(bead.pose));
        put(out, "'/>\n");
    }
    put(out, "<path stroke='" GOAL_PAINT "' stroke-opacity='.4' stroke-width='.7' d='M%d %dL%d %d'/>\n",
        walk.pose.first.col, walk.pose.first.row, walk.pose.second.col, walk.pose.second.row);
}

/* The robot is drawn from its tail at (0,0) to its head at (1,0). */
typedef struct {
    Cell tail, head;
    int degrees;
} Robot;

/* Placed by one of its ends, which is then the point that a change of angle turns it about. */
static void keyframe(GString *out, double share, const Robot *robot, bool by_head)
{
    Cell end = by_head ? robot->head : robot->tail;
    put(out, "%.4f%%{transform:translate(%dpx,%dpx) rotate(%ddeg) translate(%dpx,0)}\n", 100 * share, end.col,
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

static void animate(GString *out, const Route *route)
{
    double moves = (double)route->moves, rest = fmax(2, moves / 20), beats = moves + 2 * rest;
    put(out,
        "<style>@media (prefers-reduced-motion:no-preference){#robot{animation:travel %.1fs linear "
        "infinite}}\n"
        "@keyframes travel{\n",
        fmin(beats * 0.45, 20 + beats / 100));
    Robot robot = {.tail = START_POSE.first, .head = START_POSE.second};
    keyframe(out, 0, &robot, false);
    Walk walk = walk_start(route);
    for (Leg leg; walk_leg(&walk, &leg);) {
        bool by_head = leg.turn && cell_equal(leg.pivot, robot.head);
        keyframe(out, (rest + (double)(walk.moves - leg.moves) + 0.15) / beats, &robot, by_head);
        follow(&robot, &leg, by_head);
        keyframe(out, (rest + (double)walk.moves) / beats, &robot, by_head);
    }
    keyframe(out, 1, &robot, false);
    put(out, "}</style>\n");
}

void route_svg(const Solved *solved, const Canvas *canvas)
{
    const Route *route = solved->route;
    GString *out = canvas->out;
    svg_squares(canvas, ON_ROUTE, "class='trail' fill='" ANSWER_PAINT "'", canvas->scale > 1 ? 1 : 0.13);
    if (canvas->scale > 1)
        return;
    put(out, "<g transform='translate(.5 .5)' fill='none' stroke-linecap='round' stroke-linejoin='round'>\n");
    if (route->moves >= 0)
        render_track(out, route, canvas->pixel);
    put(out, "<circle cx='%zu' cy='%zu' r='.2' stroke='" GOAL_PAINT "' stroke-width='.12'/>\n",
        canvas->cols - 1, canvas->rows - 1);
    if (pose_fits(route->board, START_POSE))
        put(out,
            "<path d='M0 0H1' stroke='" ROBOT_PAINT "' stroke-opacity='.3' stroke-width='.7'/>\n"
            "<g%s><path d='M0 0H1' stroke='" ROBOT_PAINT
            "' stroke-width='.7'/><path d='M0 0h0M1 0h0' stroke='#fff' stroke-width='.26'/></g>\n",
            canvas->animated ? " id='robot'" : "");
    put(out, "</g>\n");
    if (canvas->animated && route->moves > 0)
        animate(out, route);
}
