/* What a lineup is timed on: a generated input, a user's file, or one of the problem's cases. */
#pragma once

#include "bench/lineup.h"

typedef struct {
    Lineup *lineup;
    size_t index; /* among all workloads of the run */
    char *label;
    char *family; /* of a generated input, or NULL */
    Shape shape;
    size_t cells;     /* of that shape */
    const Case *test; /* or NULL */
    /* The user's files are read at once, so that a bad one stops the run early; the rest by workload_load. */
    Input *input;   /* NULL for a case */
    GBytes *text;   /* as `.in` holds it; NULL if only built-in solvers take part */
    GBytes *answer; /* NULL for a user's input that no solution has answered yet */
} Workload;

/* Adds those that the lineup's options ask for. */
bool workloads_add(GPtrArray *workloads, Lineup *lineup, GError **error);

bool workload_load(Workload *workload, GError **error);
void workload_unload(Workload *workload);
void workload_free(Workload *workload);
