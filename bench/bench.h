/* Times solutions side by side. */
#pragma once

#include "harness/input/input.h"

/* What is not given is zero, NULL or empty. */
typedef struct {
    GStrv problems, solutions; /* with no solutions, every built-in solver */
    GStrv families, files;
    GArray *sizes; /* of Shape: `cols` is 0 for a lone number, and both are for the largest */
    char *generator, *reference;
    char *baseline, *against, *base;
    bool counting; /* instructions, in place of time */
    bool gated, unsure_fails;
    double max_slowdown; /* percent */
    double seconds, time_limit;
    guint64 seed;
    int threads;
    int shard, shards; /* from 1 */
} BenchOptions;

/* Returns the result that docs/formats.md describes, or NULL. */
json_t *bench_run(const BenchOptions *options, GError **error);
