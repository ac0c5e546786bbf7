/* The built-in problems, called puzzles here, and their interchangeable solvers. */
#pragma once

#include "solvers/board.h"

/* As many numbers as its puzzle's `answer_length`. */
typedef struct {
    int64_t values[4];
} Answer;

typedef struct {
    const char *name;
    const char *idea; /* one line, for `gridjudge list` */
    /* Uses at most `threads` threads and keeps no state. False only when memory runs out. */
    bool (*solve)(const Board *board, int threads, Answer *answer);
} Solver;

typedef struct Puzzle {
    const char *name;
    const char *number;           /* on Programmers; works as a name too */
    const Solver *const *solvers; /* in teaching order, ended by NULL */
    size_t answer_length;
    bool rows_are_strings;     /* the site writes a row as ".#.", not as [0,1,0] */
    size_t min_side, max_side; /* the site's limits */
    /* Why the board has no answer at all, or NULL. Solvers are never given such a board. Optional. */
    const char *(*unanswerable)(const Board *board);
    /* Which of the site's limits the board breaks, or NULL. */
    const char *(*beyond_site)(const Board *board);
} Puzzle;

/* NULL for an unknown name. Every puzzle has a solver named "auto". */
const Solver *solver_find(const Puzzle *puzzle, const char *name);
