/* Searches for a small input that a solution gets wrong. */
#pragma once

#include "harness/judge/context.h"

typedef struct {
    const char *solution;
    char *generator; /* a built-in problem needs none, and no reference */
    ContextOptions context;
    double seconds; /* for the search */
    uint64_t tries; /* inputs that it draws at most */
    uint64_t seed;
} StressOptions;

/* The result, as docs/formats.md describes it. `input` is set to the bytes of the counterexample, or NULL. */
json_t *stress_problem(const Problem *problem, const StressOptions *options, GBytes **input, GError **error);
