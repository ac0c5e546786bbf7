/* wallpaper's boards, and the drawing of the rectangle round its files. */
#include "harness/puzzles/wallpaper/wallpaper.h"

#include <math.h>

#include "harness/puzzles/board/canvas.h"

#define ANSWER_INK "1;36"

/* The rectangle runs between cells, so it gets lines and columns of its own. */
static void render_text(const Solved *solved, Canvas *canvas)
{
    const int64_t *sides = solved->answer.values;
    size_t top = (size_t)sides[0] / canvas->scale, left = (size_t)sides[1] / canvas->scale;
    size_t bottom = (size_t)(sides[2] - 1) / canvas->scale,
           right = (size_t)(sides[3] - 1) / canvas->scale + 1;
    for (size_t row = 0; row < canvas->rows; row++) {
        const char *side = row >= top && row <= bottom ? "│" : " ";
        if (row == top) {
            terminal_ink(canvas, NULL, " ", left * terminal_square_width(canvas));
            terminal_edge(canvas, ANSWER_INK, "┌", right - left, "┐");
        }
        terminal_squares(canvas, row, 0, left);
        terminal_ink(canvas, ANSWER_INK, side, 1);
        terminal_squares(canvas, row, left, right);
        terminal_ink(canvas, ANSWER_INK, side, 1);
        terminal_squares(canvas, row, right, canvas->cols);
        terminal_ink(canvas, NULL, "\n", 1);
        if (row == bottom) {
            terminal_ink(canvas, NULL, " ", left * terminal_square_width(canvas));
            terminal_edge(canvas, ANSWER_INK, "└", right - left, "┘");
        }
    }
    terminal_key(solved, canvas, "");
}

static void render_svg(const Solved *solved, Canvas *canvas)
{
    const int64_t *sides = solved->answer.values;
    double scale = (double)canvas->scale;
    g_string_append_printf(canvas->out,
                           "<path class='answer' d='M%g %gH%gV%gH%gz' fill='" ANSWER_PAINT
                           "' fill-opacity='.14' stroke='" ANSWER_PAINT "' stroke-width='%g'/>\n",
                           floor((double)sides[1] / scale), floor((double)sides[0] / scale),
                           ceil((double)sides[3] / scale), ceil((double)sides[2] / scale),
                           floor((double)sides[1] / scale), 3 * canvas->pixel);
    svg_key(canvas,
            "<path class='answer' d='M3 2H25V14H3z' fill='none' stroke='" ANSWER_PAINT "' stroke-width='2'/>",
            "the smallest rectangle round them");
    canvas->answer = "rectangle";
}

const Boards wallpaper_boards = {
    .baseline = "scan",
    .families = wallpaper_families,
    .samplers = wallpaper_samplers,
    .minimal = "No row, column or file can go.",
    .drawing = {.mark = "file", .solid = true, .text = render_text, .svg = render_svg},
};
