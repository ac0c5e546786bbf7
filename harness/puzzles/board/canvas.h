/* A board cut down to a size that can be drawn, and the strokes that a puzzle draws its answer with. */
#pragma once

#include "harness/puzzles/board/drawing.h"

enum { SHADES = 4 };

/* It stands for scale x scale cells. */
typedef struct {
    size_t marked; /* cells */
    int shade;     /* from 0, for none marked, to SHADES */
    int64_t move;  /* of the route that first comes here, or -1 */
    int64_t last;  /* of the route that last does */
} Square;

struct Canvas {
    GString *out;
    size_t scale, rows, cols;
    size_t top, left;      /* the first cell; not 0 only in a close-up */
    int64_t moves;         /* of the whole route */
    bool colour, numbered; /* in a terminal; the second shows each square's move */

    /* In SVG, where one unit is one square. */
    bool animated;
    double pixel;       /* in those units */
    GPtrArray *key;     /* a swatch, its words, a swatch, ...; NULL in a close-up */
    const char *answer; /* what is drawn of it, such as "route" */
    Square squares[];
};

/* The whole board in at most `most` squares a side; or that many of its cells, in its first or last corner.
 * Release either with g_free. */
Canvas *canvas_new(const Solved *solved, size_t most, GString *out);
Canvas *canvas_of_corner(const Solved *solved, size_t most, bool last, GString *out);

void canvas_visit(Canvas *canvas, size_t row, size_t col, int64_t move);

static inline Square *canvas_square(const Canvas *canvas, size_t row, size_t col)
{
    return (Square *)&canvas->squares[row * canvas->cols + col];
}

/* In which of `parts` equal parts of the route a move lies; -1 for none. */
static inline int canvas_progress(const Canvas *canvas, int64_t move, int parts)
{
    return move < 0 ? -1 : (int)(move * parts / (canvas->moves + 1));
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

/* Whether a square is large enough to draw lines and dots in. */
static inline bool svg_is_roomy(const Canvas *canvas)
{
    return canvas->pixel <= 0.1 && canvas->scale == 1;
}

/* Fills the squares on the route: faintly where there is room to draw on them, and else in colours that run
 * from its first move to its last. */
void svg_route(const Canvas *canvas);

/* The board, with none of the answer. */
void svg_board(const Canvas *canvas, const Drawing *drawing);

/* Adds an entry to the key. A swatch is SVG in a box of 28 x 16 pixels. Both texts are borrowed. */
void svg_key(const Canvas *canvas, const char *swatch, const char *words);
