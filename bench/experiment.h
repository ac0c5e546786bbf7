/* An experiment is one workload's candidates on its input. Each is a subject of it: checked, then measured.
 */
#pragma once

#include "bench/gate.h"
#include "bench/meter.h"
#include "bench/workload.h"

typedef enum { PROCESS, SOLVE, MEASURES } Measure;

typedef struct {
    Candidate *candidate;
    size_t number;   /* its place in the experiment */
    Verdict verdict; /* SKIP until it is checked; only an AC subject is measured */
    char *message;
    bool left_out; /* of the result: it, or whoever it came for, goes on to a smaller input */
    Limits limits;
    double patience; /* the seconds of wall time that a timed run gets */
    long memory_kib;
    char *report_path; /* where its timed runs tell of their solves; NULL if they do not */
    /* Of double, one for each run: milliseconds of wall time, or instructions; and milliseconds of CPU time,
     * with 0 for unknown. */
    GArray *samples[MEASURES], *cpu_ms[MEASURES];
    size_t busy_runs;           /* those made while the machine was busy */
    GArray *by_input[MEASURES]; /* a typical sample for each input of this size, where growth is wanted */
    double next_ms;             /* what its next run will probably take */
    double spent_ms;            /* on timing it */
} Subject;

typedef struct {
    Subject *solution, *baseline;
    Measure measure;
    /* Of double: a log ratio for each round that both ran in. In the first, those of a busy machine are of
     * CPU time. */
    GArray *logs, *wall_logs;
    size_t busy_rounds;
    Estimate counted; /* in place of all those, for instructions */
    GateState gate;
} Comparison;

typedef struct {
    const BenchOptions *options;
    const Meter *meter;
    Workload *workload;
    const char *title; /* for the progress line */
    GPtrArray *subjects, *comparisons;
    size_t batches; /* run so far */
} Experiment;

Experiment *experiment_new(Workload *workload, const Meter *meter, const char *title);
void experiment_free(Experiment *experiment);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Experiment, experiment_free)

/* The steps, in order. Counting takes the place of the two before it. `gates` is how many the whole run has.
 */
bool experiment_check(Experiment *experiment, GError **error);
bool experiment_sample(Experiment *experiment, double seconds, GError **error);
bool experiment_settle_gates(Experiment *experiment, size_t gates, GError **error);
bool experiment_count(Experiment *experiment, GError **error);
bool experiment_try_other_inputs(Experiment *experiment, GError **error);
void experiment_record(const Experiment *experiment, json_t *result);

/* NULL for a candidate that does not take part. */
Subject *experiment_subject(const Experiment *experiment, const Candidate *candidate);

/* Whether a gate holds the subject against a baseline that gave the right answer. */
bool experiment_expects(const Experiment *experiment, const Subject *subject);

/* Whether the subject's verdict fails the run. */
bool experiment_fails(const Experiment *experiment, const Subject *subject);

/* Times a few rounds of those subjects, at least `least_rounds`, and adds to their samples and to the
 * comparisons between them. */
bool experiment_run_batch(Experiment *experiment, GPtrArray *subjects, size_t least_rounds, GError **error);

/* Adds one run's counts to the subject's samples. */
bool experiment_count_run(const Experiment *experiment, Subject *subject, GError **error);

static inline bool comparison_alive(const Comparison *comparison)
{
    return comparison->solution->verdict == AC && comparison->baseline->verdict == AC;
}

static inline const double *doubles(const GArray *array)
{
    return &g_array_index(array, double, 0);
}

static inline Estimate estimate_of(const GArray *logs)
{
    return estimate_ratio(doubles(logs), logs->len, INTERVAL_RISK);
}
