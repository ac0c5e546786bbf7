/* The course of a search: from a suspicion to a small counterexample that a fresh process confirms. */
#pragma once

#include "harness/stress/stress.h"
#include "harness/stress/tester.h"

typedef struct {
    Attempt *counterexample; /* proven; NULL if there is none */
    Attempt *also_slow;      /* a proven time-out besides, or NULL */
    uint64_t tried;
    size_t too_slow; /* inputs of this size and more were passed over; 0 if none were */
} Findings;

/* Searches for the seconds or tries that the options give. Shrinking what it finds, proving a time-out and
 * looking past it come on top. */
bool search_run(const Context *context, const Program *solution, Inputs source, const StressOptions *options,
                Findings *findings, GError **error);
