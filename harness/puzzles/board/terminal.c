/* The drawing for a terminal. It reads the same without colour. */
#include <inttypes.h>

#include "harness/base/progress.h"
#include "harness/puzzles/board/canvas.h"

enum { PIPE_COLUMNS = 96, FRAME_COLUMNS = 2 };

#define STRONG_INK "1"
#define TRAIL_INK "30;46"
#define LATER_TRAIL_INK "30;45" /* every other tenth of a route that is scaled down */
#define END_INK "1;30;43"

void terminal_ink(const Canvas *canvas, const char *colour, const char *text, size_t times)
{
    bool coloured = canvas->colour && colour;
    if (coloured)
        g_string_append_printf(canvas->out, "\033[%sm", colour);
    while (times--)
        g_string_append(canvas->out, text);
    if (coloured)
        g_string_append(canvas->out, "\033[0m");
}

/* A route runs from the first square to the last. */
static void render_trail(const Canvas *canvas, const Square *square)
{
    bool last = square == canvas_square(canvas, canvas->rows - 1, canvas->cols - 1);
    int tenth = canvas_progress(canvas, square->move, 10);
    char number[24] = " S ";
    if (canvas->numbered && square->move)
        g_snprintf(number, sizeof number, "%2" PRId64 " ", square->move);
    if (canvas->numbered)
        terminal_ink(canvas, TRAIL_INK, number, 1);
    else if (!square->move || last)
        terminal_ink(canvas, END_INK, last ? " G" : "S ", 1);
    else if (canvas->scale == 1)
        terminal_ink(canvas, TRAIL_INK, "()", 1);
    else
        terminal_ink(canvas, tenth % 2 ? LATER_TRAIL_INK : TRAIL_INK, (char[]){(char)('0' + tenth), 0}, 2);
}

static void render_square(const Canvas *canvas, const Square *square)
{
    static const char *const SHADE[SHADES + 1] = {" ", "░", "▒", "▓", "█"};
    if (square->move >= 0)
        render_trail(canvas, square);
    else if (square->shade)
        terminal_ink(canvas, NULL, SHADE[square->shade], terminal_square_width(canvas));
    else
        terminal_ink(canvas, FAINT_INK, canvas->numbered ? " · " : "· ", 1);
}

void terminal_squares(const Canvas *canvas, size_t row, size_t from, size_t to)
{
    for (size_t col = from; col < to; col++)
        render_square(canvas, canvas_square(canvas, row, col));
}

void terminal_edge(const Canvas *canvas, const char *colour, const char *left, size_t squares,
                   const char *right)
{
    terminal_ink(canvas, colour, left, 1);
    terminal_ink(canvas, colour, "─", squares * terminal_square_width(canvas));
    terminal_ink(canvas, colour, right, 1);
    terminal_ink(canvas, NULL, "\n", 1);
}

void terminal_framed(const Canvas *canvas)
{
    terminal_edge(canvas, FAINT_INK, "┌", canvas->cols, "┐");
    for (size_t row = 0; row < canvas->rows; row++) {
        terminal_ink(canvas, FAINT_INK, "│", 1);
        terminal_squares(canvas, row, 0, canvas->cols);
        terminal_ink(canvas, FAINT_INK, "│", 1);
        terminal_ink(canvas, NULL, "\n", 1);
    }
    terminal_edge(canvas, FAINT_INK, "└", canvas->cols, "┘");
}

void terminal_key(const Solved *solved, const Canvas *canvas, const char *more)
{
    const Drawing *drawing = solved->drawing;
    g_autoptr(GString) key = g_string_new(NULL);
    g_string_printf(key, "█ %s%s", drawing->mark, more);
    if (canvas->scale > 1)
        g_string_append_printf(key, "\nscaled down: a square is %zu x %zu cells", canvas->scale,
                               canvas->scale);
    if (canvas->scale > 1 && !drawing->solid)
        g_string_append_printf(key, ", shaded by its %ss", drawing->mark);
    terminal_ink(canvas, FAINT_INK, key->str, 1);
    terminal_ink(canvas, NULL, "\n", 1);
}

void solved_text(const Solved *solved, bool colour, GString *out)
{
    g_autofree Canvas *canvas = canvas_new(solved, (terminal_columns(PIPE_COLUMNS) - FRAME_COLUMNS) / 2, out);
    g_autofree char *caption = solved_caption(solved);
    canvas->colour = colour;
    terminal_ink(canvas, STRONG_INK, caption, 1);
    terminal_ink(canvas, NULL, "\n", 1);
    if (solved->drawing->text) {
        solved->drawing->text(solved, canvas);
    } else {
        terminal_framed(canvas);
        terminal_key(solved, canvas, "");
    }
}
