/* Decides, as pairs of runs come in, whether a solution is surely too much slower than its baseline.
 *
 * The first look only raises a suspicion. The gate trips on the second, which uses fresh pairs alone, so that
 * the bad luck behind a suspicion cannot also confirm it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum { GATE_OPEN, GATE_PASSED, GATE_UNSURE, GATE_TRIPPED } GateState;

typedef struct {
    GateState state;
    size_t wanted;    /* while it is open: how many pairs the next review needs */
    double limit;     /* the highest ratio that is allowed */
    double risk;      /* of a false alarm, over all its reviews */
    size_t fresh;     /* where the second look's pairs begin; 0 before it */
    unsigned reviews; /* made in the second look */
} Gate;

/* `comparisons` is how many gates the whole run has: they share one allowance of false alarms. */
Gate gate_new(double limit, size_t comparisons);

/* `logs` are all the pairs so far, as in stats.h. Once `late`, it settles for "unsure" as soon as it has had
 * enough pairs to catch a clear slowdown. */
void gate_review(Gate *gate, const double *logs, size_t count, bool late);
