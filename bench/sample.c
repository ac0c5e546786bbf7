/* Decides who runs next, and when there have been runs enough. */
#include "bench/experiment.h"
#include "harness/base/progress.h"

enum { LEAST_RUNS = 2, PLENTY_RUNS = 10, PLENTY_MS = 400, MOST_RUNS = 2000 };

static const double PRECISE = 1.18; /* the factor from a ratio to the end of its interval */

/* A slow subject drops out early and leaves the later rounds to the fast ones. */
static bool wants_runs(const Experiment *experiment, const Subject *subject, double allowance_ms)
{
    size_t runs = subject->samples[PROCESS]->len;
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
    Estimate estimate = estimate_of(logs);
    return estimate.low < 2 && estimate.high > 0.5;
}

/* Four pairs can agree by luck. */
static bool is_rough(const Comparison *comparison)
{
    enum { TRUSTED_PAIRS = 6 };
    if (comparison->logs->len < TRUSTED_PAIRS)
        return true;
    Estimate estimate = estimate_of(comparison->logs);
    return estimate.high > PRECISE * estimate.ratio;
}

static void add_once(GPtrArray *subjects, Subject *subject)
{
    if (subject->verdict == AC && !g_ptr_array_find(subjects, subject, NULL))
        g_ptr_array_add(subjects, subject);
}

/* Each is next to its baseline where that can be: the closer two runs, the more noise they share. */
static GPtrArray *next_subjects(const Experiment *experiment, double allowance_ms, bool may_refine)
{
    GPtrArray *subjects = g_ptr_array_new();
    EACH_ITEM (const Comparison, comparison, experiment->comparisons) {
        bool both_want = wants_runs(experiment, comparison->solution, allowance_ms) &&
                         wants_runs(experiment, comparison->baseline, allowance_ms);
        if (comparison_alive(comparison) &&
            (both_want || needs_pairs(comparison) || (may_refine && is_rough(comparison)))) {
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
    g_autoptr(GTimer) timer = g_timer_new();
    for (;;) {
        bool may_refine = g_timer_elapsed(timer, NULL) < seconds;
        g_autoptr(GPtrArray) subjects =
            next_subjects(experiment, seconds * 1000 / (double)MAX(timed, 1), may_refine);
        if (!subjects->len)
            return true;
        const Subject *first = subjects->pdata[0];
        progress_show("%s: timing, round %u", experiment->title, first->samples[PROCESS]->len + 1);
        if (!experiment_run_batch(experiment, subjects, LEAST_RUNS, error))
            return false;
    }
}
