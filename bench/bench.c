#include "bench/bench.h"

#include "bench/experiment.h"
#include "bench/machine.h"
#include "harness/base/progress.h"
#include "harness/base/text.h"

enum { USUAL_SECONDS = 80 }; /* the most for timing; fast solutions are done much sooner */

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
    g_string_printf(plan, "%" G_GUINT64_FORMAT " %d %d %a %a %a %s\n", options->seed, options->threads,
                    options->gated, options->max_slowdown, options->seconds, options->time_limit,
                    options->baseline ? options->baseline : "");
    EACH_ITEM (const Workload, workload, workloads) {
        g_string_append_printf(plan, "%s\n%s\n", workload->lineup->problem->name, workload->label);
        EACH_ITEM (const Candidate, candidate, workload->lineup->candidates)
            g_string_append_printf(plan, "\t%s\n", candidate->name);
    }
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, plan->str, -1);
}

static json_t *result_new(const GPtrArray *workloads, const BenchOptions *options, const Hyperfine *hyperfine)
{
    g_autofree char *plan = plan_hash(workloads, options);
    json_t *machine = machine_json();
    json_object_set_new(machine, "hyperfine", text_json(hyperfine->version));
    return json_pack("{si ss so? ss so so? s[] s[]}", "format", 1, "command", "bench", "shard",
                     options->shards ? json_pack("[ii]", options->shard, options->shards) : NULL, "plan",
                     plan, "machine", machine, "max_slowdown",
                     options->gated ? json_real(options->max_slowdown) : NULL, "results", "comparisons");
}

static bool run_experiment(const GPtrArray *workloads, size_t index, const Hyperfine *hyperfine,
                           json_t *result, GError **error)
{
    Workload *workload = workloads->pdata[index];
    const BenchOptions *options = workload->lineup->options;
    g_autofree char *title = g_strdup_printf("[%zu/%u] %s, %s", index + 1, workloads->len,
                                             workload->lineup->problem->name, workload->label);
    progress_show("%s", title);
    double seconds = (options->seconds ? options->seconds : USUAL_SECONDS) / workloads->len;
    g_autoptr(Experiment) experiment = experiment_new(workload, hyperfine, title);
    if (!workload_load(workload, error) || !experiment_check(experiment, error) ||
        !experiment_sample(experiment, seconds, error) ||
        (options->gated && !experiment_settle_gates(experiment, count_comparisons(workloads), error)))
        return false;
    experiment_record(experiment, result);
    workload_unload(workload);
    return true;
}

json_t *bench_run(const BenchOptions *options, GError **error)
{
    g_autoptr(Hyperfine) hyperfine = hyperfine_new(error);
    if (!hyperfine)
        return NULL;
    g_autoptr(GPtrArray) lineups = g_ptr_array_new_with_free_func((GDestroyNotify)lineup_free);
    g_autoptr(GPtrArray) workloads = g_ptr_array_new_with_free_func((GDestroyNotify)workload_free);
    EACH_WORD (problem, options->problems) {
        Lineup *lineup = lineup_new(problem, options, hyperfine->runner, error);
        if (!lineup)
            return NULL;
        g_ptr_array_add(lineups, lineup);
        if (!workloads_add(workloads, lineup, error))
            return NULL;
    }
    if (options->gated && !count_comparisons(workloads))
        return fault_input(error, "the gate has nothing to compare: name a solution besides the baseline, or "
                                  "with --against, a solver that both builds have");
    g_autoptr(json_t) result = result_new(workloads, options, hyperfine);
    size_t first = options->shards ? (size_t)options->shard - 1 : 0, step = MAX(1, (size_t)options->shards);
    for (size_t index = first; index < workloads->len; index += step)
        if (!run_experiment(workloads, index, hyperfine, result, error))
            return NULL;
    return g_steal_pointer(&result);
}
