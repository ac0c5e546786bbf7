/* One solution on one input: run it, check the output, give a verdict. */
#pragma once

#include "harness/judge/checker.h"

typedef struct {
    const Problem *problem;
    const Checker *checker;
    const Program *program;
    const Case *test; /* NULL for an input that is no case */
    GBytes *input;    /* as `.in` holds it */
    GBytes *answer;   /* NULL to take whatever it answers, as from a reference solution */
    Limits limits;
    char *const *arguments; /* further words for the command, in place of the case's; may be NULL */
} Trial;

/* A runner that keeps the problem's answers from the solutions. */
Runner *trial_runner(const Problem *problem, GError **error);

/* Builds a SOLUTION for the problem. */
Program *trial_program(const Problem *problem, const char *name, bool sanitize, Runner *runner,
                       GError **error);

/* Fills in the call that the trial makes. The caller releases `call->input`. A program that cannot answer
 * without being shown the answer's size is bad input. */
bool trial_call(const Trial *trial, Call *call, GError **error);

/* In a fresh process. The reply's verdict is final, WA included. `ruling` may be NULL. If it is the checker
 * that fails, the reply is filled in too, with JE. */
bool trial_run(const Trial *trial, Runner *runner, Reply *reply, Ruling *ruling, GError **error);
