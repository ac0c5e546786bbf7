/* What a lineup is timed on: a generated input, a user's file, or one of the problem's cases. */
#pragma once

#include "bench/lineup.h"

typedef struct {
    Lineup *lineup;
    char *label;
    char *family; /* of a generated input, or NULL */
    Shape shape;
    const Case *test; /* or NULL */
    /* The user's files are read at once, so that a bad one stops the run early; the rest by workload_load. */
    Input *input;   /* NULL for a case */
    GBytes *text;   /* as `.in` holds it; NULL if only built-in solvers take part */
    GBytes *answer; /* NULL for a user's input that no solution has answered yet */
} Workload;

/* An array that frees its workloads. */
GPtrArray *workloads_new(void);

/* Adds those that the options ask for. `alone` means that the run has no other problem, which a family could
 * belong to. */
bool workloads_add(GPtrArray *workloads, Lineup *lineup, const BenchOptions *options, bool alone,
                   GError **error);

bool workload_load(Workload *workload, guint64 seed, GError **error);
void workload_unload(Workload *workload);

static inline size_t workload_cells(const Workload *workload)
{
    return workload->shape.rows * workload->shape.cols;
}
