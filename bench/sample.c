/* Decides who runs next, and when there have been runs enough. */
#include <math.h>

#include "bench/experiment.h"
#include "bench/stats.h"
#include "harness/base/median.h"
#include "harness/base/progress.h"

enum { LEAST_RUNS = 2, PLENTY_RUNS = 10, PLENTY_MS = 400, MOST_RUNS = 2000, GATE_LATE_SECONDS = 10 };

/* Less than this is the cost of a page fault or two, whatever the percentage. */
static const double LEAST_SLOWDOWN_MS = 0.01;

/* A slow subject drops out early and leaves the later rounds to the fast ones. */
static bool wants_runs(const Experiment *experiment, const Subject *subject, double allowance_ms)
{
    size_t runs = subject->ms[PROCESS]->len;
    bool plenty = experiment->options->seconds ? runs >= MOST_RUNS
                                               : runs >= PLENTY_RUNS && subject->spent_ms >= PLENTY_MS;
    return runs < LEAST_RUNS || (!plenty && subject->spent_ms + subject->next_ms < allowance_ms);
}

/* Two pairs give an interval so wide that it can miss a factor of fifty, so they are enough only where they
 * are sure of a factor of two. */
static bool needs_pairs(const Comparison *comparison)
{
    const GArray *logs = comparison->logs;
    if (logs->len != LEAST_RUNS)
        return logs->len < LEAST_RUNS;
    Estimate estimate = estimate_ratio(doubles(logs), logs->len, INTERVAL_RISK);
    return estimate.low < 2 && estimate.high > 0.5;
}

static void add_once(GPtrArray *subjects, Subject *subject)
{
    if (subject->verdict == AC && !g_ptr_array_find(subjects, subject, NULL))
        g_ptr_array_add(subjects, subject);
}

/* Each is next to its baseline where that can be: the closer two runs, the more noise they share. */
static GPtrArray *next_subjects(const Experiment *experiment, double allowance_ms)
{
    GPtrArray *subjects = g_ptr_array_new();
    EACH_ITEM (const Comparison, comparison, experiment->comparisons) {
        bool both_want = wants_runs(experiment, comparison->solution, allowance_ms) &&
                         wants_runs(experiment, comparison->baseline, allowance_ms);
        if (comparison_alive(comparison) && (both_want || needs_pairs(comparison))) {
            add_once(subjects, comparison->baseline);
            add_once(subjects, comparison->solution);
        }
    }
    EACH_ITEM (Subject, subject, experiment->subjects)
        if (wants_runs(experiment, subject, allowance_ms))
            add_once(subjects, subject);
    return subjects;
}

bool experiment_sample(Experiment *experiment, double seconds, GError **error)
{
    size_t timed = 0;
    EACH_ITEM (const Subject, subject, experiment->subjects)
        timed += subject->verdict == AC;
    for (;;) {
        g_autoptr(GPtrArray) subjects = next_subjects(experiment, seconds * 1000 / (double)MAX(timed, 1));
        if (!subjects->len)
            return true;
        const Subject *first = subjects->pdata[0];
        progress_show("%s: timing, round %u", experiment->title, first->ms[PROCESS]->len + 1);
        if (!experiment_run_batch(experiment, subjects, error))
            return false;
    }
}

static bool settle_gate(Experiment *experiment, Comparison *comparison, size_t gates, GError **error)
{
    const GArray *base = comparison->baseline->ms[comparison->measure], *logs = comparison->logs;
    double allowed =
        fmax(experiment->options->max_slowdown / 100, LEAST_SLOWDOWN_MS / median(doubles(base), base->len));
    comparison->gate = gate_new(1 + allowed, gates);
    g_autoptr(GPtrArray) subjects = g_ptr_array_new();
    add_once(subjects, comparison->baseline);
    add_once(subjects, comparison->solution);
    g_autoptr(GTimer) timer = g_timer_new();
    while (comparison_alive(comparison)) {
        gate_review(&comparison->gate, doubles(logs), logs->len,
                    g_timer_elapsed(timer, NULL) > GATE_LATE_SECONDS);
        if (comparison->gate.state != GATE_OPEN)
            break;
        progress_show("%s: a closer look at %s, round %u", experiment->title,
                      comparison->solution->candidate->name, logs->len + 1);
        if (!experiment_run_batch(experiment, subjects, error))
            return false;
    }
    return true;
}

bool experiment_settle_gates(Experiment *experiment, size_t gates, GError **error)
{
    EACH_ITEM (Comparison, comparison, experiment->comparisons)
        if (comparison_alive(comparison) && !settle_gate(experiment, comparison, gates, error))
            return false;
    return true;
}
