/* Close in from the outside, and never look inside the rectangle found so far.
 *
 * The top and bottom rows come from scanning inward. Between them only the margins can still widen the
 * rectangle, so only they are read, and the search ends when it touches both sides of the board. */
#include "solvers/simd.h"
#include "solvers/solver.h"
#include "solvers/wallpaper/column_set.h"

ALWAYS_INLINE Answer close_in(const Board *board)
{
    ColumnSet columns = {0};
    size_t top = 0, last = board->rows - 1, words = board->stride;
    while (!columns_add(&columns, board_row(board, top), 0, words))
        top++;
    while (!columns_add(&columns, board_row(board, last), 0, words))
        last--;

    size_t left = columns_left(&columns), right = columns_right(&columns, words);
    for (size_t row = top + 1; row < last && (left > 0 || right < board->cols); row++) {
        if (columns_add(&columns, board_row(board, row), 0, (left + 63) / 64))
            left = columns_left(&columns);
        if (columns_add(&columns, board_row(board, row), right / 64, words))
            right = columns_right(&columns, words);
    }
    return (Answer){.values = {(int64_t)top, (int64_t)left, (int64_t)last + 1, (int64_t)right}};
}

TARGET_AVX2 static Answer close_in_avx2(const Board *board)
{
    return close_in(board);
}

static bool solve(const Board *board, int threads, Answer *answer)
{
    (void)threads;
    *answer = simd_level() >= SIMD_AVX2 ? close_in_avx2(board) : close_in(board);
    return true;
}

const Solver wallpaper_auto = {
    .name = "auto", .idea = "close in from the edges, reading only the margins; the default", .solve = solve};
