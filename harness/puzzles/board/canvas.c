#include "harness/puzzles/board/canvas.h"

#include <math.h>

/* Two shifts push the other cells off both ends of a word. With words of 8 bits, for cells 2 to 4:
 *
 *     hgfEDCba   >> 2   00hgfEDC   << 5   EDC00000
 */
static size_t marked_between(const uint64_t *words, size_t from, size_t to)
{
    size_t count = 0;
    for (size_t taken; from < to; from += taken) {
        taken = MIN(64 - from % 64, to - from);
        count += (size_t)__builtin_popcountll(words[from / 64] >> (from % 64) << (64 - taken));
    }
    return count;
}

static void shade(Canvas *canvas, const Solved *solved)
{
    const Board *board = solved->board;
    size_t scale = canvas->scale;
    for (size_t row = 0; row < board->rows; row++)
        for (size_t col = 0; col < canvas->cols; col++)
            canvas_square(canvas, row / scale, col)->marked +=
                marked_between(board_row(board, row), col * scale, MIN((col + 1) * scale, board->cols));

    for (size_t row = 0; row < canvas->rows; row++)
        for (size_t col = 0; col < canvas->cols; col++) {
            Square *square = canvas_square(canvas, row, col);
            size_t cells = MIN(scale, board->rows - row * scale) * MIN(scale, board->cols - col * scale);
            /* Rounded up, so that a thin wall still shows. */
            square->shade = (int)ceil((double)square->marked * SHADES / (double)cells);
            if (solved->drawing->solid && square->marked)
                square->shade = SHADES;
            square->move = -1;
        }
}

void canvas_visit(Canvas *canvas, size_t row, size_t col, int64_t move)
{
    Square *square = canvas_square(canvas, row / canvas->scale, col / canvas->scale);
    if (square->move < 0)
        square->move = move;
}

Canvas *canvas_new(const Solved *solved, size_t most, GString *out)
{
    const Board *board = solved->board;
    size_t scale = (MAX(board->rows, board->cols) + most - 1) / most;
    size_t rows = (board->rows + scale - 1) / scale, cols = (board->cols + scale - 1) / scale;
    Canvas *canvas = g_malloc0(sizeof *canvas + rows * cols * sizeof *canvas->squares);
    *canvas = (Canvas){.out = out, .scale = scale, .rows = rows, .cols = cols};
    shade(canvas, solved);
    if (solved->route)
        solved->drawing->trace(solved, canvas);
    return canvas;
}
