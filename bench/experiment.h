/* An experiment is one lineup on one workload. Each candidate is a subject of it: checked, and then timed. */
#pragma once

#include "bench/gate.h"
#include "bench/hyperfine.h"
#include "bench/workload.h"

typedef enum { PROCESS, SOLVE, MEASURES } Measure;

typedef struct {
    Candidate *candidate;
    size_t number;   /* its place in the lineup */
    Verdict verdict; /* SKIP until it is checked; only an AC subject is timed */
    char *message;
    Limits limits;
    long memory_kib;
    char *output_path;    /* where a solver's timed runs put their results */
    GArray *ms[MEASURES]; /* of double; SOLVE is empty but for solvers */
    GArray *cpu_ms;
    double next_ms;  /* what its next run will probably take */
    double spent_ms; /* on timing it */
} Subject;

typedef struct {
    Subject *solution, *baseline;
    Measure measure;
    GArray *logs; /* of double: a log ratio for each round that both ran in */
    Gate gate;
} Comparison;

typedef struct {
    const BenchOptions *options;
    const Hyperfine *hyperfine;
    Workload *workload;
    const char *title; /* for the progress line */
    GPtrArray *subjects, *comparisons;
    size_t batches; /* run so far */
} Experiment;

Experiment *experiment_new(Workload *workload, const Hyperfine *hyperfine, const char *title);
void experiment_free(Experiment *experiment);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Experiment, experiment_free)

/* The steps, in order. `gates` is how many the whole run has. */
bool experiment_check(Experiment *experiment, GError **error);
bool experiment_sample(Experiment *experiment, double seconds, GError **error);
bool experiment_settle_gates(Experiment *experiment, size_t gates, GError **error);
void experiment_record(const Experiment *experiment, json_t *result);

/* Whether a gate holds the subject against a baseline that gave the right answer. */
bool experiment_expects(const Experiment *experiment, const Subject *subject);

/* Runs a few rounds of those subjects, and adds to their samples and to the comparisons between them. */
bool experiment_run_batch(Experiment *experiment, GPtrArray *subjects, GError **error);

static inline bool comparison_alive(const Comparison *comparison)
{
    return comparison->solution->verdict == AC && comparison->baseline->verdict == AC;
}

static inline const double *doubles(const GArray *array)
{
    return &g_array_index(array, double, 0);
}
