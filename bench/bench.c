#include "bench/bench.h"

#include "bench/experiment.h"
#include "bench/machine.h"
#include "harness/base/progress.h"
#include "harness/base/text.h"
#include "harness/result/growth.h"

enum { USUAL_SECONDS = 80 }; /* the most for timing; fast solutions are done much sooner */

typedef struct {
    const Meter *meter;
    GPtrArray *workloads; /* those that were planned, in all shards; then smaller ones for slow solutions */
    size_t planned, gates;
    json_t *result;
} Run;

/* At most; and over all shards, since one false alarm in any of them fails the run. */
static size_t count_comparisons(const GPtrArray *workloads)
{
    size_t count = 0;
    EACH_ITEM (const Workload, workload, workloads)
        count += MEASURES * workload->lineup->pairs->len;
    return count;
}

static char *plan_hash(const GPtrArray *workloads, const BenchOptions *options)
{
    g_autoptr(GString) plan = g_string_new(NULL);
    g_string_printf(plan, "%" G_GUINT64_FORMAT " %d %d %d %d %a %a %a %s\n", options->seed, options->threads,
                    options->counting, options->gated, options->unsure_fails, options->max_slowdown,
                    options->seconds, options->time_limit, options->baseline ? options->baseline : "");
    EACH_ITEM (const Workload, workload, workloads) {
        g_string_append_printf(plan, "%s\n%s\n", workload->lineup->problem->name, workload->label);
        EACH_ITEM (const Candidate, candidate, workload->candidates)
            g_string_append_printf(plan, "\t%s %s\n", candidate->name,
                                   candidate->base_commit ? candidate->base_commit : "");
    }
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, plan->str, -1);
}

static json_t *result_new(const GPtrArray *workloads, const BenchOptions *options, const Meter *meter)
{
    g_autofree char *plan = plan_hash(workloads, options);
    json_t *machine = machine_json();
    json_object_set_new(machine, meter->name, text_json(meter->version));
    return json_pack("{si ss so? ss so so? sb so s[] s[]}", "format", 1, "command", "bench", "shard",
                     options->shards ? json_pack("[ii]", options->shard, options->shards) : NULL, "plan",
                     plan, "machine", machine, "max_slowdown",
                     options->gated ? json_real(options->max_slowdown) : NULL, "unsure_fails",
                     options->unsure_fails, "base", text_json(options->base), "results", "comparisons");
}

/* Whether it ran out of time, and that did not fail it. */
static bool too_slow(const Experiment *experiment, const Subject *subject)
{
    return subject->verdict == TLE && !experiment_expects(experiment, subject);
}

static bool needs_smaller_input(const Experiment *experiment, const Subject *subject)
{
    bool can_run = subject->verdict == AC || subject->verdict == SKIP;
    bool partner_too_slow = false;
    EACH_ITEM (const Comparison, comparison, experiment->comparisons)
        partner_too_slow |= (comparison->solution == subject && too_slow(experiment, comparison->baseline)) ||
                            (comparison->baseline == subject && too_slow(experiment, comparison->solution));
    return too_slow(experiment, subject) || (can_run && partner_too_slow);
}

/* Its index is one that no other shard can give. */
static void add_smaller_workload(Run *run, const Experiment *experiment)
{
    const Workload *workload = experiment->workload;
    Shape shape = workload_smaller_shape(workload);
    g_autoptr(Workload) smaller = shape.rows ? workload_like(workload, shape, workload->seed) : NULL;
    if (!smaller)
        return;
    smaller->index = workload->index + run->planned;
    smaller->instead_of = workload->instead_of ? workload->instead_of : workload->label;
    EACH_ITEM (const Subject, subject, experiment->subjects)
        if (needs_smaller_input(experiment, subject))
            g_ptr_array_add(smaller->candidates, subject->candidate);
    if (smaller->candidates->len)
        g_ptr_array_add(run->workloads, g_steal_pointer(&smaller));
}

static bool measure(const Run *run, Experiment *experiment, GError **error)
{
    const BenchOptions *options = experiment->options;
    if (options->counting)
        return experiment_count(experiment, error);
    double seconds = (options->seconds ? options->seconds : USUAL_SECONDS) / (double)run->planned;
    return experiment_sample(experiment, seconds, error) &&
           (!options->gated || experiment_settle_gates(experiment, run->gates, error));
}

static bool run_experiment(Run *run, size_t place, GError **error)
{
    Workload *workload = run->workloads->pdata[place];
    g_autofree char *title = g_strdup_printf("[%zu/%u] %s, %s", place + 1, run->workloads->len,
                                             workload->lineup->problem->name, workload->label);
    progress_show("%s", title);
    g_autoptr(Experiment) experiment = experiment_new(workload, run->meter, title);
    if (!workload_load(workload, error) || !experiment_check(experiment, error) ||
        !measure(run, experiment, error))
        return false;
    workload_unload(workload);
    if (!experiment_try_other_inputs(experiment, error))
        return false;
    experiment_record(experiment, run->result);
    add_smaller_workload(run, experiment);
    return true;
}

static bool has_new_file(const GPtrArray *lineups)
{
    EACH_ITEM (const Lineup, lineup, lineups)
        EACH_ITEM (const Candidate, candidate, lineup->candidates)
            if (candidate->is_new && !candidate->solver)
                return true;
    return false;
}

json_t *bench_run(const BenchOptions *options, GError **error)
{
    g_autoptr(Meter) meter = meter_new(options->counting, error);
    if (!meter)
        return NULL;
    g_autoptr(GPtrArray) lineups = g_ptr_array_new_with_free_func((GDestroyNotify)lineup_free);
    g_autoptr(GPtrArray) workloads = g_ptr_array_new_with_free_func((GDestroyNotify)workload_free);
    EACH_WORD (problem, options->problems) {
        Lineup *lineup = lineup_new(problem, options, meter->runner, error);
        if (!lineup)
            return NULL;
        g_ptr_array_add(lineups, lineup);
        if (!workloads_add(workloads, lineup, error))
            return NULL;
    }
    if (options->gated && !count_comparisons(workloads) && !has_new_file(lineups))
        return fault_input(error, "the gate has nothing to compare: name a solution besides the baseline, or "
                                  "with --against, a solver that both builds have");
    g_autoptr(json_t) result = result_new(workloads, options, meter);
    Run run = {.meter = meter,
               .workloads = workloads,
               .planned = workloads->len,
               .gates = count_comparisons(workloads),
               .result = result};
    for (size_t place = 0; place < workloads->len; place++) {
        bool ours = place >= run.planned || !options->shards ||
                    place % (size_t)options->shards == (size_t)options->shard - 1;
        if (ours && !run_experiment(&run, place, error))
            return NULL;
    }
    json_object_set_new(result, "growth", result_growth(result));
    return g_steal_pointer(&result);
}
