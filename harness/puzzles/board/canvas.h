/* A board cut down to a size that can be drawn, and the strokes that a puzzle draws its answer with. */
#pragma once

#include "harness/puzzles/board/drawing.h"

enum { SHADES = 4 };

/* It stands for scale x scale cells. */
typedef struct {
    size_t marked; /* cells */
    int shade;     /* from 0, for none marked, to SHADES */
    int64_t move;  /* of the route that first comes here, or -1 */
} Square;

struct Canvas {
    GString *out;
    size_t scale, rows, cols;
    bool colour, numbered; /* in a terminal; the second shows each square's move */
    bool animated;         /* in SVG, where one unit is one square */
    double pixel;          /* in those units */
    Square squares[];
};

/* At most `most` squares a side. Release it with g_free. */
Canvas *canvas_new(const Solved *solved, size_t most, GString *out);
void canvas_visit(Canvas *canvas, size_t row, size_t col, int64_t move);

static inline Square *canvas_square(const Canvas *canvas, size_t row, size_t col)
{
    return (Square *)&canvas->squares[row * canvas->cols + col];
}

/* For a terminal. A colour is a list of its codes, or NULL. */
#define FAINT_INK "2"

static inline size_t terminal_square_width(const Canvas *canvas)
{
    return canvas->numbered ? 3 : 2;
}

void terminal_ink(const Canvas *canvas, const char *colour, const char *text, size_t times);
void terminal_squares(const Canvas *canvas, size_t row, size_t from, size_t to);
void terminal_edge(const Canvas *canvas, const char *colour, const char *left, size_t squares,
                   const char *right);
void terminal_framed(const Canvas *canvas);
void terminal_key(const Solved *solved, const Canvas *canvas, const char *more);

/* For SVG. */
#define ANSWER_PAINT "#2563eb"

/* Fills the squares of one shade, or those on the route. */
enum { ON_ROUTE = -1 };
void svg_squares(const Canvas *canvas, int kind, const char *paint, double opacity);
