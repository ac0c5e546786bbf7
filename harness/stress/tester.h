/* Puts one input to the solution, with the right answer beside it. */
#pragma once

#include "harness/judge/trial.h"
#include "harness/lang/session.h"

typedef struct {
    double seconds; /* the time that a call gets */
    bool fresh;     /* in a process of its own, even if the solution could stay loaded */
} RunMode;

/* An input, and what came of it once it was tried. */
typedef struct {
    Input *input;
    GBytes *text, *answer;
    Reply reply;
    bool proven;  /* `judge` would have given the same verdict: a fresh process, and not cut short */
    bool minimal; /* shrinking ran to its end */
} Attempt;

void attempt_free(Attempt *attempt);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Attempt, attempt_free)

static inline bool attempt_failed(const Attempt *attempt)
{
    return attempt->reply.verdict != AC;
}

/* The same verdict, and for a crash the same kind of exception or signal. */
bool attempts_alike(const Attempt *a, const Attempt *b);

/* The processes of one thread. */
typedef struct {
    const Context *context;
    const Program *program;
    Runner *runner;                /* for all that gets a process of its own */
    Session *solution, *reference; /* NULL for one that cannot stay loaded */
} Tester;

Tester *tester_new(const Context *context, const Program *solution, GError **error);
void tester_free(Tester *tester);

/* NULL for a fault of the judge, such as a reference or checker that fails. */
Attempt *tester_try(Tester *tester, Input *input, RunMode mode, GError **error);
