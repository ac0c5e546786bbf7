#pragma once

#include "harness/input/input.h"

/* What is not given is zero, NULL or empty. */
typedef struct {
    GStrv families, files;
    GArray *sizes; /* of Shape */
    char *baseline, *against;
    bool gated;
    double max_slowdown; /* percent */
    double seconds, time_limit;
    guint64 seed;
    int threads;
    int shard, shards; /* from 1 */
} BenchOptions;
