/* Setting a heat up, and writing down what came of it. */
#include "bench/heat.h"

#include "bench/stats.h"
#include "harness/base/median.h"
#include "harness/base/text.h"

static GArray *doubles_new(void)
{
    return g_array_new(false, false, sizeof(double));
}

static void add_comparisons(Heat *heat, Pair pair)
{
    const Lane *solution = &heat->lanes[pair.solution], *baseline = &heat->lanes[pair.baseline];
    Measure last = solution->entrant->solver && baseline->entrant->solver ? SOLVE : PROCESS;
    for (Measure measure = PROCESS; measure <= last; measure++) {
        Comparison comparison = {solution, baseline, measure, doubles_new()};
        g_array_append_val(heat->comparisons, comparison);
    }
}

Heat *heat_new(Workload *workload, const Hyperfine *hyperfine, const BenchOptions *options, const char *title)
{
    const Lineup *lineup = workload->lineup;
    Heat *heat = g_new(Heat, 1);
    *heat = (Heat){options, hyperfine, workload, title, .count = lineup->entrants->len};
    heat->lanes = g_new(Lane, heat->count);
    for (size_t i = 0; i < heat->count; i++)
        heat->lanes[i] = (Lane){lineup_entrant(lineup, i), SKIP, .ms = {doubles_new(), doubles_new()},
                                .cpu_ms = doubles_new()};
    heat->comparisons = g_array_new(false, false, sizeof(Comparison));
    for (size_t i = 0; i < lineup->pairs->len; i++)
        add_comparisons(heat, g_array_index(lineup->pairs, Pair, i));
    return heat;
}

void heat_free(Heat *heat)
{
    for (size_t i = 0; i < heat->comparisons->len; i++)
        g_array_unref(heat_comparison(heat, i)->logs);
    g_array_unref(heat->comparisons);
    for (Lane *lane = heat->lanes; lane < heat->lanes + heat->count; lane++) {
        g_free(lane->message);
        g_free(lane->output_path);
        g_array_unref(lane->ms[PROCESS]);
        g_array_unref(lane->ms[SOLVE]);
        g_array_unref(lane->cpu_ms);
    }
    g_free(heat->lanes);
    g_free(heat);
}

bool heat_expects(const Heat *heat, const Lane *lane)
{
    for (size_t i = 0; heat->options->gated && i < heat->comparisons->len; i++)
        if (heat_comparison(heat, i)->solution == lane && heat_comparison(heat, i)->baseline->verdict == AC)
            return true;
    return false;
}

/* A fault of the old build is not held against the new one, which may be its cure. */
static bool lane_failed(const Heat *heat, const Lane *lane)
{
    if (lane->verdict == AC || lane->entrant->old)
        return false;
    return (lane->verdict != TLE && lane->verdict != MLE) || heat_expects(heat, lane);
}

static json_t *samples_json(const Lane *lane, Measure measure)
{
    json_t *samples = json_array();
    for (size_t i = 0; lane->verdict == AC && i < lane->ms[measure]->len; i++)
        json_array_append_new(samples, json_real(doubles(lane->ms[measure])[i]));
    return samples;
}

static json_t *row_for(const Heat *heat, size_t index, const Lane *lane)
{
    return json_pack("{so so sI so}", "problem", text_json(heat->workload->lineup->problem->name), "board",
                     text_json(heat->workload->label), "index", (json_int_t)index, "solution",
                     text_json(lane->entrant->name));
}

static json_t *lane_json(const Heat *heat, size_t index, const Lane *lane)
{
    const char *message = lane->message              ? lane->message
                          : lane->entrant->unmatched ? "new in this build"
                                                     : NULL;
    size_t cells = workload_cells(heat->workload);
    double cpu_ms = lane->verdict == AC ? median(doubles(lane->cpu_ms), lane->cpu_ms->len) : 0;
    json_t *row = row_for(heat, index, lane);
    json_object_update_new(row, json_pack("{ss? so? ss sb so? so so sf sI}", "family", heat->workload->family,
                                          "cells", cells ? json_integer((json_int_t)cells) : NULL, "verdict",
                                          verdict_name(lane->verdict), "failed", lane_failed(heat, lane),
                                          "message", message ? text_json(message) : NULL, "process_ms",
                                          samples_json(lane, PROCESS), "solve_ms", samples_json(lane, SOLVE),
                                          "cpu_ms", cpu_ms, "memory_kib", (json_int_t)lane->memory_kib));
    Size size = heat->workload->size;
    json_object_set_new(row, "size", cells ? json_sprintf("%zux%zu", size.rows, size.cols) : json_null());
    return row;
}

static json_t *comparison_json(const Heat *heat, size_t index, const Comparison *comparison)
{
    static const char *const MEASURE_NAMES[] = {[PROCESS] = "process", [SOLVE] = "solve"};
    static const char *const GATE_NAMES[] = {
        [GATE_OPEN] = NULL, [GATE_PASSED] = "passed", [GATE_UNSURE] = "unsure", [GATE_TRIPPED] = "tripped"};
    Estimate estimate = estimate_ratio(doubles(comparison->logs), comparison->logs->len, INTERVAL_RISK);
    json_t *row = row_for(heat, index, comparison->solution);
    json_object_update_new(
        row, json_pack("{so ss sf sf sf ss ss?}", "baseline", text_json(comparison->baseline->entrant->name),
                       "measure", MEASURE_NAMES[comparison->measure], "ratio", estimate.ratio, "low",
                       estimate.low, "high", estimate.high, "verdict", estimate_verdict(estimate), "gate",
                       GATE_NAMES[comparison->gate.state]));
    bool same_solver =
        !g_strcmp0(comparison->baseline->entrant->solver, comparison->solution->entrant->solver);
    json_object_set_new(row, "namesake", json_boolean(comparison->baseline->entrant->old && same_solver));
    return row;
}

void heat_record(const Heat *heat, size_t index, json_t *result)
{
    for (size_t i = 0; i < heat->count; i++)
        json_array_append_new(json_object_get(result, "results"), lane_json(heat, index, &heat->lanes[i]));
    for (size_t i = 0; i < heat->comparisons->len; i++)
        if (comparison_alive(heat_comparison(heat, i)))
            json_array_append_new(json_object_get(result, "comparisons"),
                                  comparison_json(heat, index, heat_comparison(heat, i)));
}
