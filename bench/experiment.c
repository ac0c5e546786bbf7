#include "bench/experiment.h"

static GArray *doubles_new(void)
{
    return g_array_new(false, false, sizeof(double));
}

static Subject *subject_new(Candidate *candidate, size_t number)
{
    Subject subject = {.candidate = candidate, .number = number, .verdict = SKIP};
    for (Measure measure = PROCESS; measure < MEASURES; measure++) {
        subject.samples[measure] = doubles_new();
        subject.cpu_ms[measure] = doubles_new();
        subject.by_input[measure] = doubles_new();
    }
    return g_memdup2(&subject, sizeof subject);
}

static void subject_free(void *data)
{
    Subject *subject = data;
    g_free(subject->message);
    g_free(subject->report_path);
    for (Measure measure = PROCESS; measure < MEASURES; measure++) {
        g_array_unref(subject->samples[measure]);
        g_array_unref(subject->cpu_ms[measure]);
        g_array_unref(subject->by_input[measure]);
    }
    g_free(subject);
}

static void comparison_free(void *data)
{
    Comparison *comparison = data;
    g_array_unref(comparison->logs);
    g_array_unref(comparison->wall_logs);
    g_free(comparison);
}

Subject *experiment_subject(const Experiment *experiment, const Candidate *candidate)
{
    EACH_ITEM (Subject, subject, experiment->subjects)
        if (subject->candidate == candidate)
            return subject;
    return NULL;
}

static void add_comparisons(Experiment *experiment, Pair pair)
{
    Comparison comparison = {.solution = experiment_subject(experiment, pair.solution),
                             .baseline = experiment_subject(experiment, pair.baseline)};
    if (!comparison.solution || !comparison.baseline)
        return;
    bool solves = candidate_reports_solve(pair.solution) && candidate_reports_solve(pair.baseline);
    for (; comparison.measure <= (solves ? SOLVE : PROCESS); comparison.measure++) {
        comparison.logs = doubles_new();
        comparison.wall_logs = doubles_new();
        g_ptr_array_add(experiment->comparisons, g_memdup2(&comparison, sizeof comparison));
    }
}

Experiment *experiment_new(Workload *workload, const Meter *meter, const char *title)
{
    const Lineup *lineup = workload->lineup;
    Experiment *experiment = g_new(Experiment, 1);
    *experiment = (Experiment){.options = lineup->options,
                               .meter = meter,
                               .workload = workload,
                               .title = title,
                               .subjects = g_ptr_array_new_with_free_func(subject_free),
                               .comparisons = g_ptr_array_new_with_free_func(comparison_free)};
    EACH_ITEM (Candidate, candidate, workload->candidates)
        g_ptr_array_add(experiment->subjects, subject_new(candidate, experiment->subjects->len));
    for (size_t i = 0; i < lineup->pairs->len; i++)
        add_comparisons(experiment, g_array_index(lineup->pairs, Pair, i));
    return experiment;
}

void experiment_free(Experiment *experiment)
{
    g_ptr_array_unref(experiment->comparisons);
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

/* A fault of an old version is not held against the new one, which may be its cure. */
bool experiment_fails(const Experiment *experiment, const Subject *subject)
{
    if (subject->verdict == AC || subject->candidate->old)
        return false;
    return (subject->verdict != TLE && subject->verdict != MLE) || experiment_expects(experiment, subject);
}
