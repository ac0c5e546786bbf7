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
    size_t scale = canvas->scale, left = canvas->left;
    size_t rows = MIN(canvas->rows * scale, board->rows), cols = MIN(canvas->cols * scale, board->cols);
    for (size_t row = 0; row < rows; row++)
        for (size_t col = 0; col < canvas->cols; col++)
            canvas_square(canvas, row / scale, col)->marked += marked_between(
                board_row(board, canvas->top + row), left + col * scale, left + MIN((col + 1) * scale, cols));

    for (size_t row = 0; row < canvas->rows; row++)
        for (size_t col = 0; col < canvas->cols; col++) {
            Square *square = canvas_square(canvas, row, col);
            size_t cells = MIN(scale, rows - row * scale) * MIN(scale, cols - col * scale);
            /* Rounded up, so that a thin wall still shows. */
            square->shade = (int)ceil((double)square->marked * SHADES / (double)cells);
            if (solved->drawing->solid && square->marked)
                square->shade = SHADES;
            square->move = square->last = -1;
        }
}

void canvas_visit(Canvas *canvas, size_t row, size_t col, int64_t move)
{
    canvas->moves = move;
    /* A cell before the first wraps round, and so lies past the last. */
    row = (row - canvas->top) / canvas->scale;
    col = (col - canvas->left) / canvas->scale;
    if (row >= canvas->rows || col >= canvas->cols)
        return;
    Square *square = canvas_square(canvas, row, col);
    square->move = square->move < 0 ? move : square->move;
    square->last = move;
}

static Canvas *fill(const Solved *solved, const Canvas *blank)
{
    Canvas *canvas = g_malloc0(sizeof *canvas + blank->rows * blank->cols * sizeof *canvas->squares);
    *canvas = *blank;
    shade(canvas, solved);
    if (solved->route)
        solved->drawing->trace(solved, canvas);
    return canvas;
}

Canvas *canvas_new(const Solved *solved, size_t most, GString *out)
{
    const Board *board = solved->board;
    size_t scale = (MAX(board->rows, board->cols) + most - 1) / most;
    size_t rows = (board->rows + scale - 1) / scale, cols = (board->cols + scale - 1) / scale;
    return fill(solved, &(Canvas){.out = out, .scale = scale, .rows = rows, .cols = cols});
}

Canvas *canvas_of_corner(const Solved *solved, size_t most, bool last, GString *out)
{
    const Board *board = solved->board;
    size_t rows = MIN(board->rows, most), cols = MIN(board->cols, most);
    size_t top = last ? board->rows - rows : 0, left = last ? board->cols - cols : 0;
    return fill(solved,
                &(Canvas){.out = out, .scale = 1, .rows = rows, .cols = cols, .top = top, .left = left});
}
