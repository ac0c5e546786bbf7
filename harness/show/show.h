/* Drawing a board with its answer: a shortest route, or the rectangle round its files. */
#pragma once

#include "harness/base/boards.h"
#include "harness/show/route.h"

typedef struct {
    const Puzzle *puzzle;
    const Board *board; /* borrowed */
    Answer answer;
    Route *route; /* for block-move; NULL where the answer is a rectangle */
} Solved;

/* The board must have an answer. NULL only when memory runs out. */
Solved *solved_new(const Puzzle *puzzle, const Board *board, GError **error);
void solved_free(Solved *solved);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Solved, solved_free)

/* "5 x 5: 7 moves". Free the result. */
char *solved_caption(const Solved *solved);

/* Both append a drawing, scaled down if the board is large. The text fits 100 columns and has the moves
 * in words. */
void solved_text(const Solved *solved, bool colour, GString *out);
void solved_svg(const Solved *solved, bool animated, GString *out);

/* The result of `gridjudge show`, with every step of the route. Free it. */
char *solved_json(const Solved *solved, size_t *length, GError **error);

/* solved_new and solved_text in one. */
bool show_text(const Puzzle *puzzle, const Board *board, bool colour, GString *out, GError **error);
