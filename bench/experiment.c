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
    const Subject *solution = &experiment->subjects[pair.solution],
                  *baseline = &experiment->subjects[pair.baseline];
    Measure last = solution->candidate->solver && baseline->candidate->solver ? SOLVE : PROCESS;
    for (Measure measure = PROCESS; measure <= last; measure++) {
        Comparison comparison = {
            .solution = solution, .baseline = baseline, .measure = measure, .logs = doubles_new()};
        g_array_append_val(experiment->comparisons, comparison);
    }
}

Experiment *experiment_new(Workload *workload, const Hyperfine *hyperfine, const BenchOptions *options,
                           const char *title)
{
    const Lineup *lineup = workload->lineup;
    Experiment *experiment = g_new(Experiment, 1);
    *experiment = (Experiment){.options = options,
                               .hyperfine = hyperfine,
                               .workload = workload,
                               .title = title,
                               .count = lineup->candidates->len};
    experiment->subjects = g_new(Subject, experiment->count);
    for (size_t i = 0; i < experiment->count; i++)
        experiment->subjects[i] = (Subject){.candidate = lineup_candidate(lineup, i),
                                            .verdict = SKIP,
                                            .ms = {[PROCESS] = doubles_new(), [SOLVE] = doubles_new()},
                                            .cpu_ms = doubles_new()};
    experiment->comparisons = g_array_new(false, false, sizeof(Comparison));
    for (size_t i = 0; i < lineup->pairs->len; i++)
        add_comparisons(experiment, g_array_index(lineup->pairs, Pair, i));
    return experiment;
}

void experiment_free(Experiment *experiment)
{
    for (size_t i = 0; i < experiment->comparisons->len; i++)
        g_array_unref(experiment_comparison(experiment, i)->logs);
    g_array_unref(experiment->comparisons);
    for (Subject *subject = experiment->subjects; subject < experiment->subjects + experiment->count;
         subject++) {
        g_free(subject->message);
        g_free(subject->output_path);
        g_array_unref(subject->ms[PROCESS]);
        g_array_unref(subject->ms[SOLVE]);
        g_array_unref(subject->cpu_ms);
    }
    g_free(experiment->subjects);
    g_free(experiment);
}

bool experiment_expects(const Experiment *experiment, const Subject *subject)
{
    for (size_t i = 0; experiment->options->gated && i < experiment->comparisons->len; i++)
        if (experiment_comparison(experiment, i)->solution == subject &&
            experiment_comparison(experiment, i)->baseline->verdict == AC)
            return true;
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

static json_t *row_for(const Experiment *experiment, size_t index, const Subject *subject)
{
    return json_pack("{so so sI so}", "problem", text_json(experiment->workload->lineup->problem->name),
                     "board", text_json(experiment->workload->label), "index", (json_int_t)index, "solution",
                     text_json(subject->candidate->name));
}

static json_t *subject_json(const Experiment *experiment, size_t index, const Subject *subject)
{
    const char *message = subject->message                ? subject->message
                          : subject->candidate->unmatched ? "new in this build"
                                                          : NULL;
    size_t cells = workload_cells(experiment->workload);
    double cpu_ms = subject->verdict == AC ? median(doubles(subject->cpu_ms), subject->cpu_ms->len) : 0;
    json_t *row = row_for(experiment, index, subject);
    json_object_update_new(
        row, json_pack("{ss? so? ss sb so? so so sf sI}", "family", experiment->workload->family, "cells",
                       cells ? json_integer((json_int_t)cells) : NULL, "verdict",
                       verdict_name(subject->verdict), "failed", subject_failed(experiment, subject),
                       "message", message ? text_json(message) : NULL, "process_ms",
                       samples_json(subject, PROCESS), "solve_ms", samples_json(subject, SOLVE), "cpu_ms",
                       cpu_ms, "memory_kib", (json_int_t)subject->memory_kib));
    Shape shape = experiment->workload->shape;
    json_object_set_new(row, "size", cells ? json_sprintf("%zux%zu", shape.rows, shape.cols) : json_null());
    return row;
}

static json_t *comparison_json(const Experiment *experiment, size_t index, const Comparison *comparison)
{
    static const char *const MEASURE_NAMES[] = {[PROCESS] = "process", [SOLVE] = "solve"};
    static const char *const GATE_NAMES[] = {
        [GATE_OPEN] = NULL, [GATE_PASSED] = "passed", [GATE_UNSURE] = "unsure", [GATE_TRIPPED] = "tripped"};
    Estimate estimate = estimate_ratio(doubles(comparison->logs), comparison->logs->len, INTERVAL_RISK);
    json_t *row = row_for(experiment, index, comparison->solution);
    json_object_update_new(row,
                           json_pack("{so ss sf sf sf ss ss?}", "baseline",
                                     text_json(comparison->baseline->candidate->name), "measure",
                                     MEASURE_NAMES[comparison->measure], "ratio", estimate.ratio, "low",
                                     estimate.low, "high", estimate.high, "verdict",
                                     estimate_verdict(estimate), "gate", GATE_NAMES[comparison->gate.state]));
    bool same_solver =
        !g_strcmp0(comparison->baseline->candidate->solver, comparison->solution->candidate->solver);
    json_object_set_new(row, "namesake", json_boolean(comparison->baseline->candidate->old && same_solver));
    return row;
}

void experiment_record(const Experiment *experiment, size_t index, json_t *result)
{
    for (size_t i = 0; i < experiment->count; i++)
        json_array_append_new(json_object_get(result, "results"),
                              subject_json(experiment, index, &experiment->subjects[i]));
    for (size_t i = 0; i < experiment->comparisons->len; i++)
        if (comparison_alive(experiment_comparison(experiment, i)))
            json_array_append_new(json_object_get(result, "comparisons"),
                                  comparison_json(experiment, index, experiment_comparison(experiment, i)));
}
