/* One pass over the cells, stretching the rectangle to hold each file as it is met. No memory is needed. */
#include "solvers/solver.h"

static bool solve(const Board *board, int threads, Answer *answer)
{
    (void)threads;
    size_t top = board->rows, left = board->cols, bottom = 0, right = 0;
    for (size_t row = 0; row < board->rows; row++) {
        for (size_t col = 0; col < board->cols; col++) {
            if (board_marked(board, row, col)) {
                top = row < top ? row : top;
                left = col < left ? col : left;
                bottom = row + 1;
                right = col + 1 > right ? col + 1 : right;
            }
        }
    }
    *answer = (Answer){.values = {(int64_t)top, (int64_t)left, (int64_t)bottom, (int64_t)right}};
    return true;
}

const Solver wallpaper_scan = {.name = "scan", .idea = "one pass over the cells", .solve = solve};
