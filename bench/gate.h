/* Decides, as pairs of runs come in, whether a solution is surely too much slower than its baseline.
 *
 * The first look only raises a suspicion. The gate trips on the second, which uses fresh pairs alone, so that
 * the bad luck behind a suspicion cannot also confirm it.
 *
 * A busy machine's pairs are of CPU time, which is blind to sleep and counts every thread. So there wall time
 * is watched too: it may trip the gate by itself, and where the two clearly disagree the gate is unsure. */
#pragma once

#include <stdbool.h>

#include "harness/base/stats.h"

typedef enum { GATE_OPEN, GATE_PASSED, GATE_UNSURE, GATE_TRIPPED } GateState;

/* When it may settle for "unsure". */
typedef enum {
    NO_HURRY,   /* only after thousands of pairs */
    SOME_HURRY, /* once a clear slowdown is ruled out */
    LATE,       /* or once it has had pairs enough to catch one */
} Hurry;

/* What one clock says. */
typedef struct {
    GateState state;
    size_t wanted;    /* while it is open: how many pairs the next review needs */
    double limit;     /* the highest ratio that is allowed */
    double risk;      /* of a false alarm, over all its reviews */
    size_t fresh;     /* where the second look's pairs begin; 0 before it */
    unsigned reviews; /* made in the second look */
} Witness;

typedef struct {
    GateState state;
    Witness main, wall;
} Gate;

/* `comparisons` is how many gates the whole run has: they share one allowance of false alarms. */
Gate gate_new(double limit, size_t comparisons);

/* `logs` are all the pairs so far, as in stats.h. `wall_logs` are the same pairs by wall time, or NULL if
 * `logs` are. */
void gate_review(Gate *gate, const double *logs, const double *wall_logs, size_t count, Hurry hurry);
