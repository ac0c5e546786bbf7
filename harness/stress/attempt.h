/* An input, and what came of it once it was tried. */
#pragma once

#include "harness/judge/context.h"

/* Why an input says nothing against a solution. */
typedef enum {
    NO_EXCUSE,
    ILLEGAL,  /* the problem's `legal` program refuses it */
    CRASHED,  /* or gave what is no answer */
    TOO_SLOW, /* for the search, which is not to say for the time limit */
} Excuse;

typedef struct {
    Input *input;
    const Case *example; /* if the answer is that one's */
    GBytes *text;
    GBytes *answer; /* NULL where nothing gives the right one */
    size_t count;   /* of solutions */
    Reply *replies; /* one for each */
    size_t *camps;  /* for each that answered, the first solution to agree with it */

    Verdict verdict; /* AC if there is nothing to report. With no `answer`, WA says that solutions differ */
    size_t who;      /* got it */
    Excuse excuse;
    const Program *excused; /* the one that crashed or was slow; NULL if all solutions did */

    double seconds; /* that it kept a core busy */
    bool proven;    /* `judge` would have given the same verdict: a fresh process, and not cut short */
    bool minimal;   /* shrinking ran to its end */
} Attempt;

Attempt *attempt_new(Input *input, size_t solutions);
void attempt_free(Attempt *attempt);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Attempt, attempt_free)

static inline bool attempt_failed(const Attempt *attempt)
{
    return attempt->verdict != AC;
}

static inline const Reply *attempt_reply(const Attempt *attempt)
{
    return &attempt->replies[attempt->who];
}

static inline bool attempt_can_shrink(const Attempt *attempt)
{
    return attempt->input->inputs.type->shrink;
}

/* The same verdict for the same solution, and for a crash the same kind of exception or signal. */
bool attempts_alike(const Attempt *a, const Attempt *b);

/* Whether the others, who are two or more, all agree on an answer that this solution does not give. */
bool attempt_stands_alone(const Attempt *attempt, size_t who);
