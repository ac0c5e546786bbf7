/* The route, its ends and the robot as SVG. Whole numbers are the centres of cells. */
#include <math.h>

#include "harness/puzzles/block_move/block_move.h"
#include "harness/puzzles/board/canvas.h"

#define ROBOT_PAINT "#f97316"
#define GOAL_PAINT "#16a34a"

#define put g_string_append_printf

/* Marks in pixels, round (0,0): for the key, and for a board whose cells are too small to see. */
#define RING(paint)                                                                                          \
    "<g fill='none'><circle r='6' stroke='#fff' stroke-width='6'/><circle r='6' stroke='" paint              \
    "' stroke-width='3'/></g>"
#define DISC "<circle r='6.5' fill='" ROBOT_PAINT "' stroke='#fff' stroke-width='2'/>"
#define HALO "<circle r='16' fill='" ROBOT_PAINT "' fill-opacity='.35'/>"
#define LABEL "font-size='16' fill='#334155'"
#define SWATCH(mark) "<g transform='translate(14 8)' stroke-linecap='round'>" mark "</g>"

static double middle_x(Pose pose)
{
    return (pose.first.col + pose.second.col) / 2.0;
}

static double middle_y(Pose pose)
{
    return (pose.first.row + pose.second.row) / 2.0;
}

/* Whether any of the way from one pose to another can be seen. */
static bool in_view(const Canvas *canvas, Pose from, Pose to)
{
    double top = (double)canvas->top - 1, left = (double)canvas->left - 1;
    return fmax(middle_x(from), middle_x(to)) >= left && fmax(middle_y(from), middle_y(to)) >= top &&
           fmin(middle_x(from), middle_x(to)) <= left + (double)canvas->cols + 1 &&
           fmin(middle_y(from), middle_y(to)) <= top + (double)canvas->rows + 1;
}

/* The line that the robot's middle follows, which a turn bends round its pivot, with a bead for each move. */
static void render_track(const Canvas *canvas, const Route *route)
{
    GString *out = canvas->out;
    g_autoptr(GString) pivots = g_string_new("");
    put(out, "<path class='track' stroke='" ANSWER_PAINT "' stroke-width='%g' d='",
        fmax(0.07, 2 * canvas->pixel));
    Walk walk = walk_start(route);
    for (Leg leg; walk_leg(&walk, &leg);) {
        if (!in_view(canvas, leg.from, leg.to))
            continue;
        if (leg.turn)
            put(pivots, "M%d %dh0", leg.pivot.col, leg.pivot.row);
        put(out, "M%g %g%s%g %g", middle_x(leg.from), middle_y(leg.from),
            leg.turn > 0 ? "A.5 .5 0 0 1 "
            : leg.turn   ? "A.5 .5 0 0 0 "
                         : "L",
            middle_x(leg.to), middle_y(leg.to));
    }
    put(out, "'/>\n<path class='pivots' stroke='" ROBOT_PAINT "' stroke-width='.22' d='%s'/>\n", pivots->str);
    put(out, "<path class='track' stroke='" ANSWER_PAINT "' stroke-width='.2' d='");
    for (Walk bead = walk_start(route); bead.moves <= route->moves; walk_on(&bead))
        if (in_view(canvas, bead.pose, bead.pose))
            put(out, "M%g %gh0", middle_x(bead.pose), middle_y(bead.pose));
    put(out, "'/>\n<path stroke='" GOAL_PAINT "' stroke-opacity='.4' stroke-width='.7' d='M%d %dL%d %d'/>\n",
        walk.pose.first.col, walk.pose.first.row, walk.pose.second.col, walk.pose.second.row);
    svg_key(canvas,
            SWATCH("<g class='track' stroke='" ANSWER_PAINT "'><path d='M-12 0H12' stroke-width='2'/>"
                   "<path d='M-10 0h0M0 0h0M10 0h0' stroke-width='6'/></g>"),
            "a shortest route, a dot a move");
    svg_key(canvas, SWATCH("<circle r='3.5' fill='" ROBOT_PAINT "'/>"), "pivot of a turn");
}

static const char *robot_in_words(const Canvas *canvas)
{
    return canvas->animated ? "robot" : "robot, at the start";
}

static void render_in_full(const Canvas *canvas, const Route *route)
{
    GString *out = canvas->out;
    if (route->moves >= 0)
        render_track(canvas, route);
    put(out, "<circle cx='%zu' cy='%zu' r='.2' stroke='" GOAL_PAINT "' stroke-width='.12'/>\n",
        route->board->cols - 1, route->board->rows - 1);
    if (pose_fits(route->board, START_POSE)) {
        put(out,
            "<path d='M0 0H1' stroke='" ROBOT_PAINT "' stroke-opacity='.3' stroke-width='.7'/>\n"
            "<g%s><path d='M0 0H1' stroke='" ROBOT_PAINT
            "' stroke-width='.7'/><path d='M0 0h0M1 0h0' stroke='#fff' stroke-width='.26'/></g>\n",
            canvas->animated ? " id='robot'" : "");
        svg_key(canvas, SWATCH("<path d='M-7 0H7' stroke='" ROBOT_PAINT "' stroke-width='11'/>"),
                robot_in_words(canvas));
    }
}

/* Where cells are small, the ends and the robot are marks of a fixed size. */
static void render_as_marks(const Canvas *canvas, const Route *route)
{
    double pixel = canvas->pixel * (double)canvas->scale; /* in cells */
    put(canvas->out, "<g transform='scale(%g)'>%s<text x='-8' y='-19' " LABEL ">start</text></g>\n", pixel,
        RING(ROBOT_PAINT));
    put(canvas->out,
        "<g transform='translate(%zu %zu) scale(%g)'>%s<text x='8' y='25' text-anchor='end' " LABEL
        ">goal</text></g>\n",
        route->board->cols - 1, route->board->rows - 1, pixel, RING(GOAL_PAINT));
    if (pose_fits(route->board, START_POSE)) {
        put(canvas->out, "<g%s><g transform='translate(.5 0) scale(%g)'>" HALO DISC "</g></g>\n",
            canvas->animated ? " id='robot'" : "", pixel);
        svg_key(canvas, SWATCH(DISC), robot_in_words(canvas));
    }
}

void route_svg(const Solved *solved, Canvas *canvas)
{
    const Route *route = solved->route;
    if (route->moves >= 0) {
        svg_route(canvas);
        canvas->answer = "route";
    }
    put(canvas->out,
        "<g transform='scale(%g) translate(%g %g)' fill='none' stroke-linecap='round' "
        "stroke-linejoin='round'>\n",
        1 / (double)canvas->scale, 0.5 - (double)canvas->left, 0.5 - (double)canvas->top);
    if (svg_is_roomy(canvas))
        render_in_full(canvas, route);
    else
        render_as_marks(canvas, route);
    svg_key(canvas, SWATCH(RING(GOAL_PAINT)), "goal");
    put(canvas->out, "</g>\n");
    if (canvas->animated && route->moves > 0)
        route_animate(route, canvas->out);
}
