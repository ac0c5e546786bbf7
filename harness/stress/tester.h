/* Puts one input to the solutions, and holds their outputs against the right answer or against each other. */
#pragma once

#include "harness/judge/legal.h"
#include "harness/judge/trial.h"
#include "harness/lang/session.h"
#include "harness/stress/attempt.h"

typedef struct {
    double seconds; /* the time that a call gets */
    double others;  /* that of the reference, or of a rival to the first solution; 0 for all they may take */
    bool fresh;     /* in a process of its own, even if the solution could stay loaded */
    const Case *example; /* that the input is, to take the answer from; or NULL */
} RunMode;

/* The processes of one thread. */
typedef struct {
    const Context *context;
    const GPtrArray *solutions; /* of Program */
    Runner *runner;             /* for all that gets a process of its own */
    GHashTable *sessions;       /* of each Program that can stay loaded */
    Legal *legal;
} Tester;

Tester *tester_new(const Context *context, const GPtrArray *solutions, GError **error);
void tester_free(Tester *tester);

/* Fills in a new attempt. False for a fault of the judge, such as a checker that fails. */
bool tester_try(Tester *tester, Attempt *attempt, RunMode mode, GError **error);

/* Runs one solution in a fresh process, and checks nothing. The verdict is SKIP for an illegal input. */
bool tester_time(Tester *tester, size_t who, Input *input, double seconds, Reply *reply, GError **error);
