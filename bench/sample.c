/* Decides who runs next, and when there have been runs enough. */
#include <math.h>

#include "bench/heat.h"
#include "bench/stats.h"
#include "harness/base/median.h"
#include "harness/base/progress.h"

enum { LEAST_RUNS = 2, PLENTY_RUNS = 10, PLENTY_MS = 400, MOST_RUNS = 2000, GATE_LATE_SECONDS = 10 };

/* Less than this is the cost of a page fault or two, whatever the percentage. */
static const double LEAST_SLOWDOWN_MS = 0.01;

/* A slow lane drops out early and leaves the later rounds to the fast ones. */
static bool wants_runs(const Heat *heat, const Lane *lane, double allowance_ms)
{
    size_t runs = lane->ms[PROCESS]->len;
    bool plenty =
        heat->options->seconds ? runs >= MOST_RUNS : runs >= PLENTY_RUNS && lane->spent_ms >= PLENTY_MS;
    return runs < LEAST_RUNS || (!plenty && lane->spent_ms + lane->lap_ms < allowance_ms);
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

static void enter(GPtrArray *lanes, const Lane *lane)
{
    if (lane->verdict == AC && !g_ptr_array_find(lanes, lane, NULL))
        g_ptr_array_add(lanes, (Lane *)lane);
}

/* With each lane next to its baseline where that can be: the closer two runs, the more noise they share. */
static GPtrArray *next_lanes(const Heat *heat, double allowance_ms)
{
    GPtrArray *lanes = g_ptr_array_new();
    for (size_t i = 0; i < heat->comparisons->len; i++) {
        const Comparison *comparison = heat_comparison(heat, i);
        bool both_want = wants_runs(heat, comparison->solution, allowance_ms) &&
                         wants_runs(heat, comparison->baseline, allowance_ms);
        if (comparison_alive(comparison) && (both_want || needs_pairs(comparison))) {
            enter(lanes, comparison->baseline);
            enter(lanes, comparison->solution);
        }
    }
    for (const Lane *lane = heat->lanes; lane < heat->lanes + heat->count; lane++)
        if (wants_runs(heat, lane, allowance_ms))
            enter(lanes, lane);
    return lanes;
}

bool heat_sample(Heat *heat, double seconds, GError **error)
{
    size_t timed = 0;
    for (size_t i = 0; i < heat->count; i++)
        timed += heat->lanes[i].verdict == AC;
    for (;;) {
        g_autoptr(GPtrArray) lanes = next_lanes(heat, seconds * 1000 / (double)MAX(timed, 1));
        if (!lanes->len)
            return true;
        const Lane *first = lanes->pdata[0];
        progress_show("%s: timing, round %u", heat->title, first->ms[PROCESS]->len + 1);
        if (!heat_run_batch(heat, lanes, error))
            return false;
    }
}

static bool settle_gate(Heat *heat, Comparison *comparison, size_t gates, GError **error)
{
    const GArray *base = comparison->baseline->ms[comparison->measure], *logs = comparison->logs;
    double allowed =
        fmax(heat->options->max_slowdown / 100, LEAST_SLOWDOWN_MS / median(doubles(base), base->len));
    comparison->gate = gate_new(1 + allowed, gates);
    g_autoptr(GPtrArray) lanes = g_ptr_array_new();
    enter(lanes, comparison->baseline);
    enter(lanes, comparison->solution);
    g_autoptr(GTimer) timer = g_timer_new();
    while (comparison_alive(comparison)) {
        gate_review(&comparison->gate, doubles(logs), logs->len,
                    g_timer_elapsed(timer, NULL) > GATE_LATE_SECONDS);
        if (comparison->gate.state != GATE_OPEN)
            break;
        progress_show("%s: a closer look at %s, round %u", heat->title, comparison->solution->entrant->name,
                      logs->len + 1);
        if (!heat_run_batch(heat, lanes, error))
            return false;
    }
    return true;
}

bool heat_settle_gates(Heat *heat, size_t gates, GError **error)
{
    for (size_t i = 0; heat->options->gated && i < heat->comparisons->len; i++)
        if (comparison_alive(heat_comparison(heat, i)) &&
            !settle_gate(heat, heat_comparison(heat, i), gates, error))
            return false;
    return true;
}
