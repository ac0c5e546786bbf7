/* One solution on one input: run it, check the output, give a verdict. */
#pragma once

#include "harness/judge/context.h"
#include "harness/lang/loaded.h"

typedef struct {
    const Context *context;
    const Program *program;
    const Case *test; /* NULL for an input that is no case */
    GBytes *input;    /* as `.in` holds it */
    bool checked;     /* it is as input_text gave it, so it need not be read again */
    GBytes *answer;   /* NULL to take whatever it answers, as from a reference solution */
    Limits limits;
    bool asked_for;         /* the user named this one case, and wants to see all of it */
    bool verdict_only;      /* nobody will read its exchange */
    char *const *arguments; /* further words for the command, in place of the case's; may be NULL */
} Trial;

/* Fills in the call that the trial makes. The caller releases `call->input`. A program that cannot answer
 * without being shown the answer's size is bad input. */
bool trial_call(const Trial *trial, Call *call, GError **error);

/* In a fresh process. The reply's verdict is final, WA included. `ruling` may be NULL. If it is the checker
 * that fails, the reply is filled in too, with JE. */
bool trial_run(const Trial *trial, Runner *runner, Reply *reply, Ruling *ruling, GError **error);

/* True, with the reply filled in, if a call that stays loaded shows that the solution passes. */
bool trial_passes_loaded(const Trial *trial, Loaded *loaded, Runner *runner, Reply *reply, Ruling *ruling);

/* The second half of trial_run, for a reply that came another way. */
bool trial_check(const Trial *trial, Runner *runner, Reply *reply, Ruling *ruling, GError **error);
