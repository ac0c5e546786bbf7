/* usage: wide-board SEED CELLS
 * Prints the board of a seed as rows of 0 and 1, and says on standard error what kind it is. */
#include <stdio.h>

#include "tests/unit/puzzles.h"
#include "tests/wide/wide.h"

enum { MOST_CELLS = 1 << 28 };

int main(int argc, char **argv)
{
    guint64 seed, cells;
    if (argc != 3 || !g_ascii_string_to_unsigned(argv[1], 10, 0, G_MAXUINT64, &seed, NULL) ||
        !g_ascii_string_to_unsigned(argv[2], 10, 1, MOST_CELLS, &cells, NULL)) {
        fprintf(stderr, "usage: wide-board SEED CELLS, with 1 to %d cells\n", MOST_CELLS);
        return 2;
    }
    g_autoptr(GString) about = g_string_new(NULL);
    g_autoptr(Board) board = wide_board(seed, cells, about);
    fprintf(stderr, "%s\n", about->str);
    return !board_print(&block_move, board, BOARD_GRID, stdout) || fflush(stdout) != 0;
}
