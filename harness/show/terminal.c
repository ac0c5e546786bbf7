/* The drawing for a terminal. It reads the same without colour. */
#include <inttypes.h>

#include "harness/show/sketch.h"

enum { MOST_SQUARES = 47, NUMBERED_SIDE = 30, NUMBERED_MOVES = 99, MOST_LEGS = 40 };

#define FAINT "2"
#define STRONG "1"
#define ANSWER "1;36"
#define TRAIL "30;46"

typedef struct {
    const Solved *solved;
    const Sketch *sketch;
    bool colour, numbered;
    GString *out;
} Canvas;

static void ink(const Canvas *canvas, const char *colour, const char *text, size_t times)
{
    bool coloured = canvas->colour && colour;
    if (coloured)
        g_string_append_printf(canvas->out, "\033[%sm", colour);
    while (times--)
        g_string_append(canvas->out, text);
    if (coloured)
        g_string_append(canvas->out, "\033[0m");
}

static size_t square_width(const Canvas *canvas)
{
    return canvas->numbered ? 3 : 2;
}

static void draw_square(const Canvas *canvas, const Square *square)
{
    static const char *const SHADE[SHADES + 1] = {" ", "░", "▒", "▓", "█"};
    char number[24] = " S ";
    if (square->move > 0)
        g_snprintf(number, sizeof number, "%2" PRId64 " ", square->move);
    if (square->move >= 0)
        ink(canvas, TRAIL, canvas->numbered ? number : "()", 1);
    else if (square->shade)
        ink(canvas, NULL, SHADE[square->shade], square_width(canvas));
    else
        ink(canvas, FAINT, canvas->numbered ? " · " : "· ", 1);
}

static void draw_squares(const Canvas *canvas, size_t row, size_t from, size_t to)
{
    for (size_t col = from; col < to; col++)
        draw_square(canvas, sketch_square(canvas->sketch, row, col));
}

static void draw_edge(const Canvas *canvas, const char *colour, const char *left, size_t squares,
                      const char *right)
{
    ink(canvas, colour, left, 1);
    ink(canvas, colour, "─", squares * square_width(canvas));
    ink(canvas, colour, right, 1);
    ink(canvas, NULL, "\n", 1);
}

static void draw_route(const Canvas *canvas)
{
    const Sketch *sketch = canvas->sketch;
    draw_edge(canvas, FAINT, "┌", sketch->cols, "┐");
    for (size_t row = 0; row < sketch->rows; row++) {
        ink(canvas, FAINT, "│", 1);
        draw_squares(canvas, row, 0, sketch->cols);
        ink(canvas, FAINT, "│", 1);
        ink(canvas, NULL, "\n", 1);
    }
    draw_edge(canvas, FAINT, "└", sketch->cols, "┘");
}

/* The rectangle runs between cells, so it gets lines and columns of its own. */
static void draw_rectangle(const Canvas *canvas)
{
    const Sketch *sketch = canvas->sketch;
    const int64_t *sides = canvas->solved->answer.values;
    size_t top = (size_t)sides[0] / sketch->scale, left = (size_t)sides[1] / sketch->scale;
    size_t bottom = (size_t)(sides[2] - 1) / sketch->scale,
           right = (size_t)(sides[3] - 1) / sketch->scale + 1;
    for (size_t row = 0; row < sketch->rows; row++) {
        const char *side = row >= top && row <= bottom ? "│" : " ";
        if (row == top) {
            ink(canvas, NULL, " ", left * square_width(canvas));
            draw_edge(canvas, ANSWER, "┌", right - left, "┐");
        }
        draw_squares(canvas, row, 0, left);
        ink(canvas, ANSWER, side, 1);
        draw_squares(canvas, row, left, right);
        ink(canvas, ANSWER, side, 1);
        draw_squares(canvas, row, right, sketch->cols);
        ink(canvas, NULL, "\n", 1);
        if (row == bottom) {
            ink(canvas, NULL, " ", left * square_width(canvas));
            draw_edge(canvas, ANSWER, "└", right - left, "┘");
        }
    }
}

static void draw_key(const Canvas *canvas)
{
    const Route *route = canvas->solved->route;
    size_t scale = canvas->sketch->scale;
    g_autoptr(GString) key = g_string_new(route ? "█ wall" : "█ file");
    if (route && route->moves >= 0)
        g_string_append(key, canvas->numbered ? "   S start   1 the move that first covers the cell"
                                              : "   () route");
    if (scale > 1)
        g_string_append_printf(key, "   scaled down: a square is %zu x %zu cells%s", scale, scale,
                               route ? ", shaded by its walls" : "");
    ink(canvas, FAINT, key->str, 1);
    ink(canvas, NULL, "\n", 1);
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
        ink(canvas, FAINT, place, 1);
        ink(canvas, NULL, "\n", 1);
    }
    if (walk.moves < route->moves)
        g_string_append_printf(canvas->out,
                               "… and on to move %" PRId64 "; gridjudge show --json lists them all.\n",
                               route->moves);
}

void solved_text(const Solved *solved, bool colour, GString *out)
{
    const Route *route = solved->route;
    g_autofree Sketch *sketch = sketch_new(solved, MOST_SQUARES);
    g_autofree char *caption = solved_caption(solved);
    bool numbered =
        route && route->moves <= NUMBERED_MOVES && sketch->scale == 1 && sketch->cols <= NUMBERED_SIDE;
    Canvas canvas = {solved, sketch, colour, numbered, out};
    ink(&canvas, STRONG, caption, 1);
    ink(&canvas, NULL, "\n", 1);
    (route ? draw_route : draw_rectangle)(&canvas);
    draw_key(&canvas);
    if (route)
        tell_moves(&canvas, route);
}
