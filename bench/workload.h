/* What a lineup is timed on: a drawn input, a user's file, or one of the problem's cases. */
#pragma once

#include "bench/lineup.h"
#include "harness/judge/trial.h"

typedef struct {
    Lineup *lineup;
    GPtrArray *candidates; /* those of the lineup that take part */
    size_t index;          /* among all workloads of the run */
    char *label;
    char *family; /* of a drawn input, or NULL */
    Shape shape;
    guint64 seed;
    size_t size;            /* a board's cells, or what --size sets; 0 where there is none */
    const char *instead_of; /* the label of the input that was too large for some, or NULL */
    const Case *test;       /* or NULL */
    /* The user's files are read at once, so that a bad one stops the run early; the rest by workload_load. */
    Input *input;            /* NULL for a case */
    GBytes *text;            /* as `.in` holds it; NULL if only built-in solvers take part */
    GBytes *answer;          /* NULL until one is known */
    const char *answered_by; /* the candidate that gave it, if nothing better did */
} Workload;

/* Adds those that the lineup's options ask for. */
bool workloads_add(GPtrArray *workloads, Lineup *lineup, GError **error);

/* One of the same family, in which nobody takes part yet. */
Workload *workload_like(const Workload *workload, Shape shape, guint64 seed);

/* The shape to try next for those who are too slow; all zero if it is the least, or the user chose it. */
Shape workload_smaller_shape(const Workload *workload);

/* Adjusts a trial, which has its limits, to the loaded input. */
void workload_fit_trial(const Workload *workload, Trial *trial);

bool workload_load(Workload *workload, GError **error);
void workload_unload(Workload *workload);
void workload_free(Workload *workload);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Workload, workload_free)
