/* OR the rows together, 64 cells at a time. The first and last rows that are not zero give the top and the
 * bottom; the lowest and highest bits of the result give the left and the right. */
#include "solvers/solver.h"
#include "solvers/wallpaper/column_set.h"

static bool solve(const Board *board, int threads, Answer *answer)
{
    (void)threads;
    ColumnSet columns = {0};
    size_t top = board->rows, bottom = 0;
    for (size_t row = 0; row < board->rows; row++) {
        if (columns_add(&columns, board_row(board, row), 0, board->stride)) {
            top = row < top ? row : top;
            bottom = row + 1;
        }
    }
    *answer = (Answer){.values = {(int64_t)top, (int64_t)columns_left(&columns), (int64_t)bottom,
                                  (int64_t)columns_right(&columns, board->stride)}};
    return true;
}

const Solver wallpaper_bitset = {.name = "bitset", .idea = "OR the rows together", .solve = solve};
