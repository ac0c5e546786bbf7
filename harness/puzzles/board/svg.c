/* The drawing as SVG. Inside the board, one unit is one square. Colours are attributes, so that any viewer
 * shows them; the classes let a page restyle it. */
#include "harness/puzzles/board/canvas.h"

enum { MOST_SQUARES = 256, RULED_SIDE = 64, MARGIN = 16, CAPTION = 34, NARROWEST = 260 };

#define put g_string_append_printf

static bool is_kind(const Square *square, int kind)
{
    return kind == ON_ROUTE ? square->move >= 0 : square->shade == kind;
}

void svg_squares(const Canvas *canvas, int kind, const char *paint, double opacity)
{
    g_autoptr(GString) runs = g_string_new("");
    for (size_t row = 0; row < canvas->rows; row++)
        for (size_t col = 0; col < canvas->cols; col++) {
            size_t from = col;
            while (col < canvas->cols && is_kind(canvas_square(canvas, row, col), kind))
                col++;
            if (col > from)
                put(runs, "M%zu %zuH%zuv1H%zuz", from, row, col, from);
        }
    if (runs->len)
        put(canvas->out, "<path %s fill-opacity='%g' shape-rendering='crispEdges' d='%s'/>\n", paint, opacity,
            runs->str);
}

static void render_board(GString *out, const Canvas *canvas, double pixel)
{
    put(out,
        "<rect class='floor' width='%zu' height='%zu' fill='#fff' stroke='#94a3b8' stroke-width='%g'/>\n",
        canvas->cols, canvas->rows, 2 * pixel);
    if (MAX(canvas->rows, canvas->cols) <= RULED_SIDE) {
        put(out, "<path class='rules' stroke='#e2e8f0' stroke-width='%g' d='", pixel);
        for (size_t row = 1; row < canvas->rows; row++)
            put(out, "M0 %zuH%zu", row, canvas->cols);
        for (size_t col = 1; col < canvas->cols; col++)
            put(out, "M%zu 0V%zu", col, canvas->rows);
        put(out, "'/>\n");
    }
    for (int shade = 1; shade <= SHADES; shade++)
        svg_squares(canvas, shade, "class='marked' fill='#334155'", (double)shade / SHADES);
}

void solved_svg(const Solved *solved, bool animated, GString *out)
{
    g_autofree Canvas *canvas = canvas_new(solved, MOST_SQUARES, out);
    g_autofree char *caption = solved_caption(solved);
    size_t unit = CLAMP(640 / MAX(canvas->rows, canvas->cols), 3, 44);
    size_t width =
        MAX(canvas->cols * unit + 2 * (size_t)MARGIN, canvas->scale > 1 ? 2 * NARROWEST : NARROWEST);
    size_t height = canvas->rows * unit + MARGIN + CAPTION;
    canvas->pixel = 1 / (double)unit;
    canvas->animated = animated;

    put(out,
        "<svg xmlns='http://www.w3.org/2000/svg' class='board' role='img' width='%zu' height='%zu' "
        "viewBox='0 0 %zu %zu'>\n"
        "<title>%s, %s</title>\n<rect class='paper' width='100%%' height='100%%' rx='10' fill='#f1f5f9'/>\n"
        "<g transform='translate(%zu %d) scale(%zu)'>\n",
        width, height, width, height, solved->puzzle->name, caption, (width - canvas->cols * unit) / 2,
        MARGIN, unit);
    render_board(out, canvas, canvas->pixel);
    if (solved->drawing->svg)
        solved->drawing->svg(solved, canvas);
    put(out,
        "</g>\n<text x='50%%' y='%zu' text-anchor='middle' font-family='system-ui,sans-serif' font-size='14' "
        "fill='#334155'>%s",
        height - 12, caption);
    if (canvas->scale > 1)
        put(out, ", scaled down %zu times", canvas->scale);
    put(out, "</text>\n</svg>\n");
}
