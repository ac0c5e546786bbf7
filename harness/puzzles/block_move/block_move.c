/* block-move's boards, and its route in words, for a terminal and as JSON. */
#include "harness/puzzles/block_move/block_move.h"

#include <inttypes.h>

#include "harness/puzzles/board/canvas.h"

enum { NUMBERED_SIDE = 30, NUMBERED_MOVES = 99, MOST_LEGS = 40 };

static bool solve(Solved *solved)
{
    Route *route = solved->route = route_find(solved->board);
    if (route)
        solved->answer.values[0] = route->moves;
    return route;
}

static void trace(const Solved *solved, Canvas *canvas)
{
    for (Walk walk = walk_start(solved->route); walk.moves <= walk.route->moves; walk_on(&walk)) {
        canvas_visit(canvas, (size_t)walk.pose.first.row, (size_t)walk.pose.first.col, walk.moves);
        canvas_visit(canvas, (size_t)walk.pose.second.row, (size_t)walk.pose.second.col, walk.moves);
    }
}

static bool print_route(const Solved *solved, FILE *json)
{
    bool printed = fputs("[", json) >= 0;
    for (Walk walk = walk_start(solved->route); printed && walk.moves <= walk.route->moves; walk_on(&walk))
        printed = fprintf(json, "%s[%d,%d,%d,%d]", walk.moves ? ", " : "", walk.pose.first.row,
                          walk.pose.first.col, walk.pose.second.row, walk.pose.second.col) > 0;
    return printed && fputs("]", json) >= 0;
}

static char *caption(const Solved *solved)
{
    int64_t moves = solved->answer.values[0];
    if (moves < 0)
        return g_strdup(pose_fits(solved->board, START_POSE) ? "no route (-1)" : "no room to start (-1)");
    return g_strdup_printf("%" PRId64 " move%s", moves, moves == 1 ? "" : "s");
}

static char *leg_in_words(const Leg *leg)
{
    if (leg->turn)
        return g_strdup_printf("turn %s about (%d,%d)", leg->turn > 0 ? "clockwise" : "anticlockwise",
                               leg->pivot.row, leg->pivot.col);
    const char *way =
        leg->step.row ? (leg->step.row > 0 ? "down" : "up") : (leg->step.col > 0 ? "right" : "left");
    return leg->moves > 1 ? g_strdup_printf("slide %s %" PRId64 " times", way, leg->moves)
                          : g_strdup_printf("slide %s", way);
}

static void tell_moves(const Canvas *canvas, const Route *route)
{
    Walk walk = walk_start(route);
    Leg leg;
    for (int told = 0; told < MOST_LEGS && walk_leg(&walk, &leg); told++) {
        g_autofree char *words = leg_in_words(&leg);
        g_autofree char *moves =
            leg.moves > 1 ? g_strdup_printf("%" PRId64 "-%" PRId64, walk.moves - leg.moves + 1, walk.moves)
                          : g_strdup_printf("%" PRId64, walk.moves);
        g_autofree char *place = g_strdup_printf("to (%d,%d) (%d,%d)", leg.to.first.row, leg.to.first.col,
                                                 leg.to.second.row, leg.to.second.col);
        g_string_append_printf(canvas->out, "%s%*s  %-34s  ", told ? "" : "\n", route->moves < 1000 ? 7 : 13,
                               moves, words);
        terminal_ink(canvas, FAINT_INK, place, 1);
        terminal_ink(canvas, NULL, "\n", 1);
    }
    if (walk.moves < route->moves)
        g_string_append_printf(canvas->out,
                               "… and on to move %" PRId64 "; gridjudge show --json lists them all.\n",
                               route->moves);
}

static void render_text(const Solved *solved, Canvas *canvas)
{
    const Route *route = solved->route;
    canvas->numbered = route->moves <= NUMBERED_MOVES && canvas->scale == 1 && canvas->cols <= NUMBERED_SIDE;
    const char *trail = canvas->numbered     ? "   S start   1 the move that first covers the cell"
                        : canvas->scale == 1 ? "   S start   G goal   () route"
                                             : "   S start   G goal   0 to 9 the route, by tenths";
    terminal_framed(canvas);
    terminal_key(solved, canvas, route->moves >= 0 ? trail : "");
    tell_moves(canvas, route);
}

const Boards block_move_boards = {
    .baseline = "array",
    .families = block_move_families,
    .samplers = block_move_samplers,
    .square = true,
    .minimal = "No row and column can go, and no wall can be cleared.",
    .drawing = {.mark = "wall",
                .corners = {"Close-up of the start", "Close-up of the goal"},
                .solve = solve,
                .trace = trace,
                .print_route = print_route,
                .caption = caption,
                .text = render_text,
                .svg = route_svg},
};
