/* OR the rows together, 64 cells at a time. The first and last rows that are not zero give the top and the
 * bottom; the lowest and highest bits of the result give the left and the right. */
#include "solvers/solver.h"
#include "solvers/wallpaper/shadow.h"

static bool solve(const Board *board, int threads, Answer *answer)
{
    (void)threads;
    Shadow shadow = {0};
    size_t top = board->rows, bottom = 0;
    for (size_t row = 0; row < board->rows; row++) {
        if (shadow_add(&shadow, board_row(board, row), 0, board->stride)) {
            top = row < top ? row : top;
            bottom = row + 1;
        }
    }
    *answer = (Answer){{(int64_t)top, (int64_t)shadow_left(&shadow), (int64_t)bottom,
                        (int64_t)shadow_right(&shadow, board->stride)}};
    return true;
}

const Solver wallpaper_bitset = {"bitset", "OR the rows together", solve};
