/* Times each gated comparison until its gate has decided. */
#include <math.h>

#include "bench/experiment.h"
#include "harness/base/median.h"
#include "harness/base/progress.h"

/* Less than this is the cost of a page fault or two, whatever the percentage. */
static const double LEAST_SLOWDOWN_MS = 0.01;

/* A second buys fewer pairs on a busy machine. And where being unsure fails the run, it is worth a much
 * longer look. */
static Hurry hurry_after(double seconds, const Comparison *comparison, const BenchOptions *options)
{
    enum { BRIEF_SECONDS = 3, LONG_SECONDS = 10, STRICT_SECONDS = 60, BUSY_FACTOR = 4 };
    if (mostly_busy(comparison->busy_rounds, comparison->logs->len))
        seconds /= BUSY_FACTOR;
    if (options->unsure_fails)
        return seconds > STRICT_SECONDS ? LATE : NO_HURRY;
    return seconds > LONG_SECONDS ? LATE : seconds > BRIEF_SECONDS ? SOME_HURRY : NO_HURRY;
}

static bool settle_gate(Experiment *experiment, Comparison *comparison, size_t gates, GError **error)
{
    const GArray *base = comparison->baseline->samples[comparison->measure];
    double allowed =
        fmax(experiment->options->max_slowdown / 100, LEAST_SLOWDOWN_MS / median(doubles(base), base->len));
    Gate gate = gate_new(1 + allowed, gates);
    g_autoptr(GPtrArray) subjects = g_ptr_array_new();
    g_ptr_array_add(subjects, comparison->baseline);
    g_ptr_array_add(subjects, comparison->solution);
    g_autoptr(GTimer) timer = g_timer_new();
    while (comparison_alive(comparison)) {
        size_t rounds = comparison->logs->len;
        gate_review(&gate, doubles(comparison->logs),
                    comparison->busy_rounds ? doubles(comparison->wall_logs) : NULL, rounds,
                    hurry_after(g_timer_elapsed(timer, NULL), comparison, experiment->options));
        if (gate.state != GATE_OPEN)
            break;
        progress_show("%s: a closer look at %s, round %zu", experiment->title,
                      comparison->solution->candidate->name, rounds + 1);
        if (!experiment_run_batch(experiment, subjects, 2, error))
            return false;
    }
    comparison->gate = gate.state;
    if (gate.wall.state == GATE_TRIPPED) { /* the ratio that is shown must be the one that tripped it */
        g_array_unref(comparison->logs);
        comparison->logs = g_array_copy(comparison->wall_logs);
        comparison->busy_rounds = 0;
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
