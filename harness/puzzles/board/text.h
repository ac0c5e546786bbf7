/* Boards and answers as the harness reads and writes them. Every result is the caller's to free. */
#pragma once

#include "harness/base/fault.h"
#include "solvers/read.h"
#include "solvers/solver.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Board, board_free)

typedef enum { BOARD_JSON, BOARD_GRID } BoardFormat;

/* Both refuse a board that has no answer. `name` is for messages. */
Board *board_load(const Puzzle *puzzle, const char *path, GError **error);
Board *board_from_bytes(const Puzzle *puzzle, GBytes *text, const char *name, GError **error);

/* The board in the puzzle's alphabet. As JSON it is one line, as the site writes it and `.in` holds it. */
GBytes *board_text(const Puzzle *puzzle, const Board *board, BoardFormat format);
bool board_print(const Puzzle *puzzle, const Board *board, BoardFormat format, FILE *out);

/* Appends the board in # and ., spaced to look square. */
void board_letters(const Board *board, GString *out);

/* Running out of memory is the judge's fault. Inline, since `solve` times it, and it may take a microsecond.
 */
static inline bool board_solve(const Solver *solver, const Board *board, int threads, Answer *answer,
                               GError **error)
{
    return solver->solve(board, threads, answer) ||
           fault_judge(error, "out of memory: %s needs more for a board of %zu x %zu", solver->name,
                       board->rows, board->cols);
}

json_t *answer_json(const Puzzle *puzzle, Answer answer);

/* One line, as `.ans` holds it: "7\n" or "[0, 1, 3, 4]\n". */
GBytes *answer_text(const Puzzle *puzzle, Answer answer);
