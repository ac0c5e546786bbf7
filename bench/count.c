/* Measuring by instructions. Counts need no statistics, but only if they repeat: so each is made twice. */
#include <math.h>

#include "bench/experiment.h"
#include "bench/valgrind.h"
#include "harness/base/progress.h"

/* The length of a path or of a printed time is worth about this many, whatever the percentage. */
static const double FEW_INSTRUCTIONS = 1000;
static const double MOST_SPREAD = 0.002; /* between two counts of one program */

bool experiment_count_run(const Experiment *experiment, Subject *subject, GError **error)
{
    const Candidate *candidate = subject->candidate;
    progress_show("%s: counting %s", experiment->title, candidate->name);
    Counts counts;
    if (!valgrind_count(experiment->meter, subject->number, subject->patience, candidate->name, &counts,
                        error))
        return false;
    g_array_append_val(subject->samples[PROCESS], counts.process);
    if (counts.solve && candidate_reports_solve(candidate))
        g_array_append_val(subject->samples[SOLVE], counts.solve);
    return true;
}

static bool count_twice(const Experiment *experiment, Subject *subject, GError **error)
{
    for (int run = 0; run < 2; run++)
        if (!experiment_count_run(experiment, subject, error))
            return false;
    for (Measure measure = PROCESS; measure < MEASURES && subject->samples[measure]->len == 2; measure++) {
        const double *counts = doubles(subject->samples[measure]);
        if (fabs(counts[0] - counts[1]) > fmax(MOST_SPREAD * counts[0], FEW_INSTRUCTIONS))
            return fault_input(
                error,
                "the counts of %s do not repeat: it ran %.0f instructions on %s, and then %.0f. "
                "Threads, clocks, unseeded random numbers and runtimes that compile as they run "
                "do that. Use --measure time",
                subject->candidate->name, counts[0], experiment->workload->label, counts[1]);
    }
    return true;
}

static void compare(Comparison *comparison, const BenchOptions *options)
{
    const GArray *own_counts = comparison->solution->samples[comparison->measure];
    const GArray *base_counts = comparison->baseline->samples[comparison->measure];
    if (own_counts->len < 2 || base_counts->len < 2)
        return;
    const double *own = doubles(own_counts), *base = doubles(base_counts);
    Estimate counted = {.ratio = own[0] / base[0],
                        .low = fmin(own[0], own[1]) / fmax(base[0], base[1]),
                        .high = fmax(own[0], own[1]) / fmin(base[0], base[1])};
    double limit = 1 + fmax(options->max_slowdown / 100, FEW_INSTRUCTIONS / base[0]);
    comparison->counted = counted;
    if (options->gated)
        comparison->gate = counted.low > limit    ? GATE_TRIPPED
                           : counted.high > limit ? GATE_UNSURE
                                                  : GATE_PASSED;
}

bool experiment_count(Experiment *experiment, GError **error)
{
    EACH_ITEM (Subject, subject, experiment->subjects)
        if (subject->verdict == AC && !count_twice(experiment, subject, error))
            return false;
    EACH_ITEM (Comparison, comparison, experiment->comparisons)
        compare(comparison, experiment->options);
    return true;
}
