/* Drawing a board with its answer, for a terminal and as SVG. The board is drawn here, and the answer by its
 * puzzle. */
#pragma once

#include "harness/puzzles/board/text.h"

typedef struct Solved Solved;
typedef struct Canvas Canvas;

/* A puzzle's part. With only `mark`, the drawing is the board, and the answer stands in its caption. */
typedef struct {
    const char *mark;       /* what a marked cell is, such as "wall" */
    bool solid;             /* one mark can decide the answer, so it is never drawn faint */
    const char *corners[2]; /* captions for close-ups of a large board's first and last; or NULL */
    /* In place of `auto`, for an answer with a route. False when memory runs out. */
    bool (*solve)(Solved *solved);
    void (*trace)(const Solved *solved, Canvas *canvas); /* calls canvas_visit along the route */
    bool (*print_route)(const Solved *solved, FILE *json);
    char *(*caption)(const Solved *solved);             /* the answer in words */
    void (*text)(const Solved *solved, Canvas *canvas); /* all below the caption */
    void (*svg)(const Solved *solved, Canvas *canvas);  /* on top of the board */
} Drawing;

struct Solved {
    const Puzzle *puzzle;
    const Drawing *drawing;
    const Board *board; /* borrowed */
    Answer answer;
    void *route; /* the puzzle's own, as one block for free(); or NULL */
};

/* The board must have an answer. NULL only when memory runs out. */
Solved *solved_new(const Puzzle *puzzle, const Board *board, GError **error);
void solved_free(Solved *solved);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Solved, solved_free)

/* "5 x 5: 7 moves". Free the result. */
char *solved_caption(const Solved *solved);

/* Each appends a drawing with its key, scaled down if the board is large: text that fits the terminal, an
 * animated SVG file, and a still <figure> for a page, whose words keep their size on a narrow screen. */
void solved_text(const Solved *solved, bool colour, GString *out);
void solved_svg(const Solved *solved, GString *out);
void solved_html(const Solved *solved, GString *out);

/* The result of `gridjudge show`, with every step of the route. Free it. */
char *solved_json(const Solved *solved, size_t *length, GError **error);
