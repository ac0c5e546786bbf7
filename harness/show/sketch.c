#include "harness/show/sketch.h"

#include <math.h>

static size_t marked_between(const uint64_t *words, size_t from, size_t to)
{
    size_t count = 0;
    for (size_t taken; from < to; from += taken) {
        taken = MIN(64 - from % 64, to - from);
        count += (size_t)__builtin_popcountll(words[from / 64] >> (from % 64) << (64 - taken));
    }
    return count;
}

static void shade(Sketch *sketch, const Solved *solved)
{
    const Board *board = solved->board;
    size_t scale = sketch->scale;
    for (size_t row = 0; row < board->rows; row++)
        for (size_t col = 0; col < sketch->cols; col++)
            sketch_square(sketch, row / scale, col)->marked +=
                marked_between(board_row(board, row), col * scale, MIN((col + 1) * scale, board->cols));

    for (size_t row = 0; row < sketch->rows; row++)
        for (size_t col = 0; col < sketch->cols; col++) {
            Square *square = sketch_square(sketch, row, col);
            size_t cells = MIN(scale, board->rows - row * scale) * MIN(scale, board->cols - col * scale);
            /* Rounded up, so that a thin wall still shows; a lone file, which decides the answer, is solid.
             */
            square->shade = (int)ceil((double)square->marked * SHADES / (double)cells);
            if (!solved->route && square->marked)
                square->shade = SHADES;
            square->move = -1;
        }
}

static void visit(Sketch *sketch, Cell cell, int64_t move)
{
    Square *square =
        sketch_square(sketch, (size_t)cell.row / sketch->scale, (size_t)cell.col / sketch->scale);
    if (square->move < 0)
        square->move = move;
}

Sketch *sketch_new(const Solved *solved, size_t most)
{
    const Board *board = solved->board;
    size_t scale = (MAX(board->rows, board->cols) + most - 1) / most;
    size_t rows = (board->rows + scale - 1) / scale, cols = (board->cols + scale - 1) / scale;
    Sketch *sketch = g_malloc0(sizeof *sketch + rows * cols * sizeof *sketch->squares);
    *sketch = (Sketch){scale, rows, cols};
    shade(sketch, solved);
    if (solved->route)
        for (Walk walk = walk_start(solved->route); walk.moves <= solved->route->moves; walk_on(&walk)) {
            visit(sketch, walk.pose.first, walk.moves);
            visit(sketch, walk.pose.second, walk.moves);
        }
    return sketch;
}
