/* Any bytes read the same with and without vector code, and the solvers agree on whatever board they hold. */
#include <stdlib.h>
#include <string.h>

#include "solvers/read.h"
#include "solvers/simd.h"
#include "tests/unit/puzzles.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool solvers_agree(const Puzzle *puzzle, const Board *board, const char *plain)
{
    Answer slow = {0}, fast = {0};
    return (puzzle->unanswerable && puzzle->unanswerable(board)) ||
           (solver_find(puzzle, plain)->solve(board, 1, &slow) &&
            solver_find(puzzle, "auto")->solve(board, 1, &fast) && memcmp(&slow, &fast, sizeof slow) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    ReadError scalar_error, error;
    simd_cap("scalar");
    Board *scalar = board_parse((const char *)data, size, &scalar_error);
    simd_cap("avx512");
    Board *board = board_parse((const char *)data, size, &error);
    if (!board != !scalar || error.column != scalar_error.column || !board == !*error.cause)
        abort();
    if (board && scalar &&
        (memcmp(board->words, scalar->words, board->rows * board->stride * sizeof *board->words) != 0 ||
         !solvers_agree(&block_move, board, "set") || !solvers_agree(&wallpaper, board, "scan")))
        abort();
    board_free(scalar);
    board_free(board);
    return 0;
}
