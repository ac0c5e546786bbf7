/* A board cut down to a size that can be drawn: each square stands for scale x scale cells. */
#pragma once

#include "harness/show/show.h"

enum { SHADES = 4 };

typedef struct {
    size_t marked; /* cells */
    int shade;     /* from 0, for none marked, to SHADES */
    int64_t move;  /* that first takes the robot here, or -1 */
} Square;

typedef struct {
    size_t scale, rows, cols;
    Square squares[];
} Sketch;

/* At most `most` squares a side. Release it with g_free. */
Sketch *sketch_new(const Solved *solved, size_t most);

static inline Square *sketch_square(const Sketch *sketch, size_t row, size_t col)
{
    return (Square *)&sketch->squares[row * sketch->cols + col];
}
