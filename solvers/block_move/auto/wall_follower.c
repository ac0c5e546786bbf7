#include "solvers/block_move/auto/wall_follower.h"

enum { EAST, SOUTH, WEST, NORTH };

bool ends_walled_apart(const Board *board, size_t steps)
{
    static const int down[] = {[SOUTH] = 1, [NORTH] = -1}, right[NORTH + 1] = {[EAST] = 1, [WEST] = -1};
    size_t row = 0, col = 0;
    /* Each step looks one way: it goes there and then looks left, or finds a wall and looks right. */
    for (unsigned look = NORTH; steps-- && (row + 1 < board->rows || col + 1 < board->cols);) {
        size_t next_row = row + (size_t)down[look], next_col = col + (size_t)right[look];
        bool open =
            next_row < board->rows && next_col < board->cols && !board_marked(board, next_row, next_col);
        row = open ? next_row : row;
        col = open ? next_col : col;
        look = (look + (open ? 3 : 1)) % 4;
        if (row == 0 && col == 0 && look == NORTH)
            return true;
    }
    return false;
}
