/* The drawing as SVG. Inside the board, one unit is one square. Colours are attributes, so that any viewer
 * shows them; the classes let a page restyle it. */
#include <math.h>

#include "harness/show/sketch.h"

enum { MOST_SQUARES = 256, RULED_SIDE = 64, MARGIN = 16, CAPTION = 34, NARROWEST = 260 };

#define ROUTE "#2563eb"
#define ROBOT "#f97316"
#define GOAL "#16a34a"

#define put g_string_append_printf

/* Squares of one shade, or those on the route. */
enum { ON_ROUTE = -1 };

static bool is_kind(const Square *square, int kind)
{
    return kind == ON_ROUTE ? square->move >= 0 : square->shade == kind;
}

static void fill_squares(GString *out, const Sketch *sketch, int kind, const char *paint, double opacity)
{
    g_autoptr(GString) runs = g_string_new("");
    for (size_t row = 0; row < sketch->rows; row++)
        for (size_t col = 0; col < sketch->cols; col++) {
            size_t from = col;
            while (col < sketch->cols && is_kind(sketch_square(sketch, row, col), kind))
                col++;
            if (col > from)
                put(runs, "M%zu %zuH%zuv1H%zuz", from, row, col, from);
        }
    if (runs->len)
        put(out, "<path %s fill-opacity='%g' shape-rendering='crispEdges' d='%s'/>\n", paint, opacity,
            runs->str);
}

static void draw_board(GString *out, const Sketch *sketch, double pixel)
{
    put(out,
        "<rect class='floor' width='%zu' height='%zu' fill='#fff' stroke='#94a3b8' stroke-width='%g'/>\n",
        sketch->cols, sketch->rows, 2 * pixel);
    if (MAX(sketch->rows, sketch->cols) <= RULED_SIDE) {
        put(out, "<path class='rules' stroke='#e2e8f0' stroke-width='%g' d='", pixel);
        for (size_t row = 1; row < sketch->rows; row++)
            put(out, "M0 %zuH%zu", row, sketch->cols);
        for (size_t col = 1; col < sketch->cols; col++)
            put(out, "M%zu 0V%zu", col, sketch->rows);
        put(out, "'/>\n");
    }
    for (int shade = 1; shade <= SHADES; shade++)
        fill_squares(out, sketch, shade, "class='marked' fill='#334155'", (double)shade / SHADES);
}

static void draw_rectangle(GString *out, const Solved *solved, const Sketch *sketch, double pixel)
{
    const int64_t *sides = solved->answer.values;
    double scale = (double)sketch->scale;
    put(out,
        "<path class='answer' d='M%g %gH%gV%gH%gz' fill='" ROUTE "' fill-opacity='.14' stroke='" ROUTE
        "' stroke-width='%g'/>\n",
        floor((double)sides[1] / scale), floor((double)sides[0] / scale), ceil((double)sides[3] / scale),
        ceil((double)sides[2] / scale), floor((double)sides[1] / scale), 3 * pixel);
}

/* The route. From here on, whole numbers are the centres of cells. */

static double middle_x(Pose pose)
{
    return (pose.first.col + pose.second.col) / 2.0;
}

static double middle_y(Pose pose)
{
    return (pose.first.row + pose.second.row) / 2.0;
}

/* The line that the robot's middle follows, which a turn bends round its pivot, with a bead for each move. */
static void draw_track(GString *out, const Route *route, double pixel)
{
    g_autoptr(GString) pivots = g_string_new("");
    put(out, "<path class='track' stroke='" ROUTE "' stroke-width='%g' d='M.5 0", fmax(0.07, 2 * pixel));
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
    put(out, "'/>\n<path class='pivots' stroke='" ROBOT "' stroke-width='.22' d='%s'/>\n", pivots->str);
    if (pixel < 0.1) {
        put(out, "<path class='track' stroke='" ROUTE "' stroke-width='.2' d='");
        for (Walk bead = walk_start(route); bead.moves <= route->moves; walk_on(&bead))
            put(out, "M%g %gh0", middle_x(bead.pose), middle_y(bead.pose));
        put(out, "'/>\n");
    }
    put(out, "<path stroke='" GOAL "' stroke-opacity='.4' stroke-width='.7' d='M%d %dL%d %d'/>\n",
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
    Robot robot = {START_POSE.first, START_POSE.second, 0};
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

static void draw_route(GString *out, const Route *route, const Sketch *sketch, double pixel, bool animated)
{
    fill_squares(out, sketch, ON_ROUTE, "class='trail' fill='" ROUTE "'", sketch->scale > 1 ? 1 : 0.13);
    if (sketch->scale > 1)
        return;
    put(out, "<g transform='translate(.5 .5)' fill='none' stroke-linecap='round' stroke-linejoin='round'>\n");
    if (route->moves >= 0)
        draw_track(out, route, pixel);
    put(out, "<circle cx='%zu' cy='%zu' r='.2' stroke='" GOAL "' stroke-width='.12'/>\n", sketch->cols - 1,
        sketch->rows - 1);
    if (pose_can_start(route->board))
        put(out,
            "<path d='M0 0H1' stroke='" ROBOT "' stroke-opacity='.3' stroke-width='.7'/>\n"
            "<g%s><path d='M0 0H1' stroke='" ROBOT
            "' stroke-width='.7'/><path d='M0 0h0M1 0h0' stroke='#fff' stroke-width='.26'/></g>\n",
            animated ? " id='robot'" : "");
    put(out, "</g>\n");
    if (animated && route->moves > 0)
        animate(out, route);
}

void solved_svg(const Solved *solved, bool animated, GString *out)
{
    g_autofree Sketch *sketch = sketch_new(solved, MOST_SQUARES);
    g_autofree char *caption = solved_caption(solved);
    size_t unit = CLAMP(640 / MAX(sketch->rows, sketch->cols), 3, 44);
    size_t width =
        MAX(sketch->cols * unit + 2 * (size_t)MARGIN, sketch->scale > 1 ? 2 * NARROWEST : NARROWEST);
    size_t height = sketch->rows * unit + MARGIN + CAPTION;
    double pixel = 1 / (double)unit;

    put(out,
        "<svg xmlns='http://www.w3.org/2000/svg' class='board' role='img' width='%zu' height='%zu' "
        "viewBox='0 0 %zu %zu'>\n"
        "<title>%s, %s</title>\n<rect class='paper' width='100%%' height='100%%' rx='10' fill='#f1f5f9'/>\n"
        "<g transform='translate(%zu %d) scale(%zu)'>\n",
        width, height, width, height, solved->puzzle->name, caption, (width - sketch->cols * unit) / 2,
        MARGIN, unit);
    draw_board(out, sketch, pixel);
    if (solved->route)
        draw_route(out, solved->route, sketch, pixel, animated);
    else
        draw_rectangle(out, solved, sketch, pixel);
    put(out,
        "</g>\n<text x='50%%' y='%zu' text-anchor='middle' font-family='system-ui,sans-serif' font-size='14' "
        "fill='#334155'>%s",
        height - 12, caption);
    if (sketch->scale > 1)
        put(out, ", scaled down %zu times", sketch->scale);
    put(out, "</text>\n</svg>\n");
}
