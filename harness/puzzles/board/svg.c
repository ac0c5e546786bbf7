/* A canvas's squares as SVG. Colours are attributes, so that any viewer shows them; the classes let a page
 * restyle them. */
#include "harness/puzzles/board/canvas.h"

#define put g_string_append_printf

#define WALL_PAINT "#334155"
#define PALE_WALL_PAINT "#aab4c3" /* where the route is only a colour, and must stand out */

/* From the route's first move to its last. None is near the robot's orange or the goal's green. */
static const char *const PROGRESS_PAINTS[] = {
    "#06b6d4", "#0ca5d9", "#1293de", "#1982e3", "#1f70e8", "#2c60eb", "#4256eb", "#584deb",
    "#6e43ea", "#843aea", "#9934e5", "#ab39d4", "#bc3dc4", "#ce41b4", "#df45a4", "#f04894"};

enum { PROGRESS_PARTS = G_N_ELEMENTS(PROGRESS_PAINTS) };

#define PROGRESS_SWATCH                                                                                      \
    "<g stroke-width='8'><path d='M0 8h7' stroke='#06b6d4'/><path d='M7 8h7' stroke='#2c60eb'/>"             \
    "<path d='M14 8h7' stroke='#9934e5'/><path d='M21 8h7' stroke='#f04894'/></g>"

void svg_key(const Canvas *canvas, const char *swatch, const char *words)
{
    if (!canvas->key)
        return;
    g_ptr_array_add(canvas->key, (char *)swatch);
    g_ptr_array_add(canvas->key, (char *)words);
}

/* With no `parts`, a square's kind is its shade; else it is the part of the route that comes to it. Where the
 * route comes twice, as in a spiral that is scaled down, the two show as a chequerboard. */
static int kind_of(const Canvas *canvas, size_t row, size_t col, int parts)
{
    const Square *square = canvas_square(canvas, row, col);
    return parts ? canvas_progress(canvas, (row / 2 + col / 2) % 2 ? square->last : square->move, parts)
                 : square->shade;
}

/* Each run of squares of one kind is a stroke as thick as they are, which takes the fewest bytes. */
static void stroke_squares(const Canvas *canvas, int parts, int kind, const char *class, const char *paint,
                           double opacity)
{
    g_autoptr(GString) runs = g_string_new("");
    for (size_t row = 0; row < canvas->rows; row++)
        for (size_t col = 0, pen = 0; col < canvas->cols; col++) {
            size_t from = col;
            while (col < canvas->cols && kind_of(canvas, row, col, parts) == kind)
                col++;
            if (col == from)
                continue;
            if (pen)
                put(runs, "m%zu 0h%zu", from - pen, col - from);
            else
                put(runs, "M%zu %zu.5h%zu", from, row, col - from);
            pen = col;
        }
    if (runs->len)
        put(canvas->out, "<path class='%s' stroke='%s' stroke-opacity='%g' shape-rendering='%s' d='%s'/>\n",
            class, paint, opacity, svg_is_roomy(canvas) ? "crispEdges" : "auto", runs->str);
}

void svg_route(const Canvas *canvas)
{
    if (svg_is_roomy(canvas)) {
        stroke_squares(canvas, 1, 0, "track", ANSWER_PAINT, 0.13);
        return;
    }
    for (int part = 0; part < PROGRESS_PARTS; part++)
        stroke_squares(canvas, PROGRESS_PARTS, part, "progress", PROGRESS_PAINTS[part], 1);
    svg_key(canvas, PROGRESS_SWATCH, "a shortest route, from first move to last");
}

static void rule_squares(const Canvas *canvas)
{
    put(canvas->out, "<path class='rules' stroke='#e2e8f0' stroke-width='%g' d='", canvas->pixel);
    for (size_t row = 1; row < canvas->rows; row++)
        put(canvas->out, "M0 %zuH%zu", row, canvas->cols);
    for (size_t col = 1; col < canvas->cols; col++)
        put(canvas->out, "M%zu 0V%zu", col, canvas->rows);
    put(canvas->out, "'/>\n");
}

void svg_board(const Canvas *canvas, const Drawing *drawing)
{
    put(canvas->out,
        "<rect class='floor' width='%zu' height='%zu' fill='#fff' stroke='#94a3b8' stroke-width='%g'/>\n",
        canvas->cols, canvas->rows, 2 * canvas->pixel);
    if (svg_is_roomy(canvas))
        rule_squares(canvas);
    bool pale = drawing->trace && (!svg_is_roomy(canvas) || !canvas->key);
    for (int shade = 1; shade <= SHADES; shade++)
        stroke_squares(canvas, 0, shade, pale ? "pale" : "marked", pale ? PALE_WALL_PAINT : WALL_PAINT,
                       (double)shade / SHADES);
    svg_key(canvas,
            pale ? "<path class='pale' d='M7 8h14' stroke='" PALE_WALL_PAINT "' stroke-width='14'/>"
                 : "<path class='marked' d='M7 8h14' stroke='" WALL_PAINT "' stroke-width='14'/>",
            drawing->mark);
}
