/* The built-in problems, as the rest of the harness sees them: a name, inputs, and solvers by their names. */
#pragma once

#include "harness/input/input.h"
#include "harness/lang/program.h"

typedef struct Puzzle Puzzle;

extern const Puzzle *const puzzles[]; /* ended by NULL */

/* By its name or its number. An unknown one is bad input, with the known ones listed. */
const Puzzle *puzzle_find(const char *name, GError **error);
const Puzzle *puzzle_of_family(const char *family, GError **error);

/* "name (number)" of each, with commas between. Free the result. */
char *puzzles_known(void);

/* The name of the vector instructions that the solvers use on this machine. */
const char *puzzles_simd(void);

const char *puzzle_name(const Puzzle *puzzle);
Inputs puzzle_inputs(const Puzzle *puzzle);
size_t puzzle_answer_length(const Puzzle *puzzle);

/* The most rows, and the most columns, of any puzzle's input. */
extern const size_t PUZZLE_MOST_SIDE;

/* Their names, in teaching order. Free the result. */
GStrv puzzle_solvers(const Puzzle *puzzle);

/* False for a NULL puzzle too. Otherwise, an unknown name is bad input. */
bool puzzle_has_solver(const Puzzle *puzzle, const char *solver, GError **error);

/* The plain, fast solver: ratios default to it, and the others are held to its answers. */
const char *puzzle_baseline(const Puzzle *puzzle);

/* A solver's answer to one of a puzzle's inputs, as `.ans` holds it. It is worked out in this process. */
GBytes *puzzle_solve(const Input *input, const char *solver, GError **error);

/* Text that each of its solvers can answer at once. Free the result. */
GBytes *puzzle_tiny_input(const Puzzle *puzzle);

/* The solver in a process of its own, so that it is judged like anyone's file. */
Program *puzzle_program(const Puzzle *puzzle, const char *solver);
