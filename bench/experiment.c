/* Setting an experiment up, and writing down what came of it. */
#include "bench/experiment.h"

#include "bench/stats.h"
#include "harness/base/median.h"
#include "harness/base/text.h"

static GArray *doubles_new(void)
{
    return g_array_new(false, false, sizeof(double));
}

static void add_comparisons(Experiment *experiment, Pair pair)
{
    Subject *solution = experiment->subjects->pdata[pair.solution];
    Subject *baseline = experiment->subjects->pdata[pair.baseline];
    Measure last = solution->candidate->solver && baseline->candidate->solver ? SOLVE : PROCESS;
    for (Measure measure = PROCESS; measure <= last; measure++) {
        Comparison comparison = {
            .solution = solution, .baseline = baseline, .measure = measure, .logs = doubles_new()};
        g_ptr_array_add(experiment->comparisons, g_memdup2(&comparison, sizeof comparison));
    }
}

Experiment *experiment_new(Workload *workload, const Hyperfine *hyperfine, const char *title)
{
    const Lineup *lineup = workload->lineup;
    Experiment *experiment = g_new(Experiment, 1);
    *experiment = (Experiment){.options = lineup->options,
                               .hyperfine = hyperfine,
                               .workload = workload,
                               .title = title,
                               .subjects = g_ptr_array_new_with_free_func(g_free),
                               .comparisons = g_ptr_array_new_with_free_func(g_free)};
    EACH_ITEM (Candidate, candidate, lineup->candidates) {
        Subject subject = {.candidate = candidate,
                           .number = experiment->subjects->len,
                           .verdict = SKIP,
                           .ms = {[PROCESS] = doubles_new(), [SOLVE] = doubles_new()},
                           .cpu_ms = doubles_new()};
        g_ptr_array_add(experiment->subjects, g_memdup2(&subject, sizeof subject));
    }
    for (size_t i = 0; i < lineup->pairs->len; i++)
        add_comparisons(experiment, g_array_index(lineup->pairs, Pair, i));
    return experiment;
}

void experiment_free(Experiment *experiment)
{
    EACH_ITEM (Comparison, comparison, experiment->comparisons)
        g_array_unref(comparison->logs);
    g_ptr_array_unref(experiment->comparisons);
    EACH_ITEM (Subject, subject, experiment->subjects) {
        g_free(subject->message);
        g_free(subject->output_path);
        g_array_unref(subject->ms[PROCESS]);
        g_array_unref(subject->ms[SOLVE]);
        g_array_unref(subject->cpu_ms);
    }
    g_ptr_array_unref(experiment->subjects);
    g_free(experiment);
}

bool experiment_expects(const Experiment *experiment, const Subject *subject)
{
    EACH_ITEM (const Comparison, comparison, experiment->comparisons)
        if (comparison->solution == subject && comparison->baseline->verdict == AC)
            return experiment->options->gated;
    return false;
}

/* A fault of the old build is not held against the new one, which may be its cure. */
static bool subject_failed(const Experiment *experiment, const Subject *subject)
{
    if (subject->verdict == AC || subject->candidate->old)
        return false;
    return (subject->verdict != TLE && subject->verdict != MLE) || experiment_expects(experiment, subject);
}

static json_t *samples_json(const Subject *subject, Measure measure)
{
    json_t *samples = json_array();
    for (size_t i = 0; subject->verdict == AC && i < subject->ms[measure]->len; i++)
        json_array_append_new(samples, json_real(doubles(subject->ms[measure])[i]));
    return samples;
}

/* What results and comparisons both start with, and then `rest`, which it takes over. */
static json_t *row_for(const Workload *workload, const Subject *subject, json_t *rest)
{
    json_t *row = json_pack("{so so sI so}", "problem", text_json(workload->lineup->problem->name), "board",
                            text_json(workload->label), "index", (json_int_t)workload->index, "solution",
                            text_json(subject->candidate->name));
    json_object_update_new(row, rest);
    return row;
}

static json_t *subject_json(const Experiment *experiment, const Subject *subject)
{
    const Workload *workload = experiment->workload;
    const char *remark = subject->candidate->unmatched ? "new in this build" : NULL;
    double cpu_ms = subject->verdict == AC ? median(doubles(subject->cpu_ms), subject->cpu_ms->len) : 0;
    json_t *cells = workload->cells ? json_integer((json_int_t)workload->cells) : NULL;
    return row_for(workload, subject,
                   json_pack("{ss? so? ss sb so so so sf sI}", "family", workload->family, "cells", cells,
                             "verdict", verdict_name(subject->verdict), "failed",
                             subject_failed(experiment, subject), "message",
                             text_json(subject->message ? subject->message : remark), "process_ms",
                             samples_json(subject, PROCESS), "solve_ms", samples_json(subject, SOLVE),
                             "cpu_ms", cpu_ms, "memory_kib", (json_int_t)subject->memory_kib));
}

static json_t *comparison_json(const Workload *workload, const Comparison *comparison)
{
    static const char *const MEASURE_NAMES[] = {[PROCESS] = "process", [SOLVE] = "solve"};
    static const char *const GATE_NAMES[] = {
        [GATE_OPEN] = NULL, [GATE_PASSED] = "passed", [GATE_UNSURE] = "unsure", [GATE_TRIPPED] = "tripped"};
    Estimate estimate = estimate_ratio(doubles(comparison->logs), comparison->logs->len, INTERVAL_RISK);
    const Candidate *baseline = comparison->baseline->candidate;
    return row_for(workload, comparison->solution,
                   json_pack("{so ss sf sf sf ss ss?}", "baseline", text_json(baseline->name), "measure",
                             MEASURE_NAMES[comparison->measure], "ratio", estimate.ratio, "low", estimate.low,
                             "high", estimate.high, "verdict", estimate_verdict(estimate), "gate",
                             GATE_NAMES[comparison->gate.state]));
}

void experiment_record(const Experiment *experiment, json_t *result)
{
    EACH_ITEM (const Subject, subject, experiment->subjects)
        json_array_append_new(json_object_get(result, "results"), subject_json(experiment, subject));
    EACH_ITEM (const Comparison, comparison, experiment->comparisons)
        if (comparison_alive(comparison))
            json_array_append_new(json_object_get(result, "comparisons"),
                                  comparison_json(experiment->workload, comparison));
}
