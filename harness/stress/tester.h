/* Puts one input to the solution, with the right answer beside it. */
#pragma once

#include "harness/judge/trial.h"

/* The programs of a search. Read-only, so threads share it. */
typedef struct {
    const Problem *problem;
    Checker *checker;
    Program *solution;
    Program *reference, *generator; /* NULL where the puzzle's own solver and generators serve */
    Limits limits;
} Cast;

typedef struct {
    double seconds; /* the time that a call gets */
    bool fresh;     /* in a process of its own, even if the solution could stay loaded */
} Manner;

/* An input, and what came of it once it was tried. */
typedef struct {
    GBytes *input;
    Board *board; /* NULL unless the problem is a puzzle */
    size_t size;  /* in cells, or else in bytes */
    GBytes *answer;
    Reply reply;
    Ruling ruling;
    bool proven;  /* `judge` would have given the same verdict: a fresh process, and not cut short */
    bool minimal; /* shrinking ran to its end */
} Attempt;

/* The first takes over the board. */
Attempt *attempt_of_board(const Puzzle *puzzle, Board *board);
Attempt *attempt_again(const Attempt *attempt);
void attempt_free(Attempt *attempt);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Attempt, attempt_free)

static inline bool attempt_failed(const Attempt *attempt)
{
    return attempt->reply.verdict != AC;
}

/* The same verdict, and for a crash the same kind of exception or signal. */
bool attempts_alike(const Attempt *a, const Attempt *b);

/* The processes of one thread. */
typedef struct Tester Tester;

Tester *tester_new(const Cast *cast, GError **error);
void tester_free(Tester *tester);

/* What the generator program prints for a seed. */
Attempt *tester_generate(Tester *tester, uint64_t seed, GError **error);

/* Fills in an attempt that has not been tried. A reference or checker that fails is the judge's fault. */
bool tester_try(Tester *tester, Attempt *attempt, Manner manner, GError **error);
