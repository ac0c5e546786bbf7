/* What the harness needs of a puzzle besides its rules and solvers. Each puzzle's folder defines one. */
#pragma once

#include "harness/puzzles/board/drawing.h"
#include "harness/puzzles/board/family.h"
#include "harness/puzzles/board/sampler.h"
#include "harness/puzzles/puzzles.h"

typedef struct {
    const char *baseline;    /* see puzzle_baseline */
    const Family *families;  /* in the order of `gridjudge list`; ended by {0} */
    const Sampler *samplers; /* ended by {0} */
    bool square;             /* a legal board is, so shrinking takes a row and a column at once */
    const char *minimal;     /* see Inputs */
    Drawing drawing;
} Boards;

const Boards *boards_of(const Puzzle *puzzle);

/* Takes over the board, which may be NULL. */
Input *board_as_input(Inputs inputs, Board *board);

/* The `simpler` and `shrink` of their InputType. */
bool board_has_fewer_marks(const Input *a, const Input *b);
Input *board_shrink(Input *failing, bool thorough, InputTest *test, void *data, bool *minimal);
