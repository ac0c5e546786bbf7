#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    size_t rows, cols;
} Size;

/* What is not given is zero, NULL or empty. */
typedef struct {
    GStrv families, boards;
    GArray *sizes; /* of Size */
    char *baseline, *against;
    bool gated;
    double max_slowdown; /* percent */
    double seconds, time_limit;
    guint64 seed;
    int threads;
    int shard, shards; /* from 1 */
} BenchOptions;
