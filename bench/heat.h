/* A heat is one lineup on one workload. Each entrant has a lane, in which it is checked and then timed. */
#pragma once

#include "bench/gate.h"
#include "bench/hyperfine.h"
#include "bench/workload.h"

typedef enum { PROCESS, SOLVE, MEASURES } Measure;

typedef struct {
    Entrant *entrant;
    Verdict verdict; /* SKIP until it is checked; only an AC lane is timed */
    char *message;
    Limits limits;
    long memory_kib;
    char *output_path;    /* where a solver's timed runs put their results */
    GArray *ms[MEASURES]; /* of double; SOLVE is empty but for solvers */
    GArray *cpu_ms;
    double lap_ms;   /* what its next run will probably take */
    double spent_ms; /* on timing it */
} Lane;

typedef struct {
    const Lane *solution, *baseline;
    Measure measure;
    GArray *logs; /* of double: a log ratio for each round that both ran in */
    Gate gate;
} Comparison;

typedef struct {
    const BenchOptions *options;
    const Hyperfine *hyperfine;
    Workload *workload;
    const char *title; /* for the progress line */
    Lane *lanes;       /* one for each entrant */
    size_t count;
    GArray *comparisons; /* of Comparison */
    size_t batches;      /* run so far */
} Heat;

Heat *heat_new(Workload *workload, const Hyperfine *hyperfine, const BenchOptions *options,
               const char *title);
void heat_free(Heat *heat);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Heat, heat_free)

/* The steps, in order. `gates` is how many the whole run has. */
bool heat_check(Heat *heat, GError **error);
bool heat_sample(Heat *heat, double seconds, GError **error);
bool heat_settle_gates(Heat *heat, size_t gates, GError **error);
void heat_record(const Heat *heat, size_t index, json_t *result);

/* Whether a gate holds the lane against a baseline that gave the right answer. */
bool heat_expects(const Heat *heat, const Lane *lane);

/* Runs a few rounds of those lanes, and adds to their samples and to the comparisons between them. */
bool heat_run_batch(Heat *heat, const GPtrArray *lanes, GError **error);

static inline Comparison *heat_comparison(const Heat *heat, size_t index)
{
    return &g_array_index(heat->comparisons, Comparison, index);
}

static inline bool comparison_alive(const Comparison *comparison)
{
    return comparison->solution->verdict == AC && comparison->baseline->verdict == AC;
}

static inline const double *doubles(const GArray *array)
{
    return &g_array_index(array, double, 0);
}
