/* Searches for a small input that a solution gets wrong. */
#pragma once

#include "harness/judge/checker.h"

typedef struct {
    const char *solution;
    char *generator, *reference; /* a built-in problem needs neither */
    CheckOptions check;
    gboolean sanitize;
    double seconds; /* for the search */
    uint64_t tries; /* inputs that it draws at most */
    uint64_t seed;
    double time_limit; /* 0 for the problem's own, as is the next */
    size_t memory_mib;
} StressOptions;

/* The result, as docs/formats.md describes it. `input` is set to the bytes of the counterexample, or NULL. */
json_t *stress_problem(const Problem *problem, const StressOptions *options, GBytes **input, GError **error);
