/* Searches for a small input that a solution gets wrong, or on which several differ. */
#pragma once

#include "harness/judge/context.h"

typedef struct {
    const char *problem; /* as it was typed */
    char *const *solutions;
    char *generator;  /* NULL to draw the problem's own inputs */
    const char *save; /* where the caller will write the input, or NULL */
    ContextOptions context;
    double seconds; /* for the search */
    uint64_t tries; /* inputs that it draws at most */
    uint64_t seed;
} StressOptions;

/* The result, as docs/formats.md describes it. `input` is set to the bytes of the counterexample, or NULL. */
json_t *stress_problem(const Problem *problem, const StressOptions *options, GBytes **input, GError **error);
