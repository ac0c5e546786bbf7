/* usage: wide-board SEED CELLS
 * Prints the board of a seed as rows of 0 and 1, and says on standard error what kind it is. */
#include <stdio.h>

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
    for (size_t row = 0; row < board->rows; row++) {
        for (size_t col = 0; col < board->cols; col++)
            putchar_unlocked('0' + board_marked(board, row, col));
        putchar_unlocked('\n');
    }
    fprintf(stderr, "%s\n", about->str);
    return fflush(stdout) != 0;
}
