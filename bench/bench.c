#include "bench/bench.h"

#include "bench/experiment.h"
#include "bench/machine.h"
#include "harness/base/progress.h"
#include "harness/base/text.h"

enum { USUAL_SECONDS = 80 }; /* the most for timing; fast solutions are done much sooner */

static bool add_problem(GPtrArray *lineups, GPtrArray *workloads, const char *problem, char *const *solutions,
                        const BenchOptions *options, const Hyperfine *hyperfine, GError **error)
{
    static char *const ALL[] = {NULL};
    Lineup *lineup = lineup_new(problem, solutions ? solutions : ALL, options, hyperfine->runner, error);
    if (!lineup)
        return false;
    g_ptr_array_add(lineups, lineup);
    return workloads_add(workloads, lineup, options, solutions != NULL, error);
}

static bool make_plan(GPtrArray *lineups, GPtrArray *workloads, char *const *words,
                      const BenchOptions *options, const Hyperfine *hyperfine, GError **error)
{
    if (words[0])
        return add_problem(lineups, workloads, words[0], words + 1, options, hyperfine, error);
    for (const Puzzle *const *puzzle = puzzles; *puzzle; puzzle++)
        if (!add_problem(lineups, workloads, puzzle_name(*puzzle), NULL, options, hyperfine, error))
            return false;
    return true;
}

/* At most; and over all shards, since one false alarm in any of them fails the run. */
static size_t count_comparisons(const GPtrArray *workloads)
{
    size_t count = 0;
    for (size_t i = 0; i < workloads->len; i++)
        count += MEASURES * ((const Workload *)workloads->pdata[i])->lineup->pairs->len;
    return count;
}

static char *plan_hash(const GPtrArray *workloads, const BenchOptions *options)
{
    g_autoptr(GString) plan = g_string_new(NULL);
    g_string_printf(plan, "%" G_GUINT64_FORMAT " %d %d %a %a %a %s\n", options->seed, options->threads,
                    options->gated, options->max_slowdown, options->seconds, options->time_limit,
                    options->baseline ? options->baseline : "");
    for (size_t i = 0; i < workloads->len; i++) {
        const Workload *workload = workloads->pdata[i];
        g_string_append_printf(plan, "%s\n%s\n", workload->lineup->problem->name, workload->label);
        for (size_t k = 0; k < workload->lineup->candidates->len; k++)
            g_string_append_printf(plan, "\t%s\n", lineup_candidate(workload->lineup, k)->name);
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

static bool run_experiment(const GPtrArray *workloads, size_t index, const BenchOptions *options,
                           const Hyperfine *hyperfine, json_t *result, GError **error)
{
    Workload *workload = workloads->pdata[index];
    g_autofree char *title = g_strdup_printf("[%zu/%u] %s, %s", index + 1, workloads->len,
                                             workload->lineup->problem->name, workload->label);
    progress_show("%s", title);
    double seconds = (options->seconds ? options->seconds : USUAL_SECONDS) / workloads->len;
    g_autoptr(Experiment) experiment = experiment_new(workload, hyperfine, options, title);
    if (!workload_load(workload, options->seed, error) || !experiment_check(experiment, error) ||
        !experiment_sample(experiment, seconds, error) ||
        !experiment_settle_gates(experiment, count_comparisons(workloads), error))
        return false;
    experiment_record(experiment, index, result);
    workload_unload(workload);
    return true;
}

json_t *bench_run(char *const *words, const BenchOptions *options, GError **error)
{
    g_autoptr(Hyperfine) hyperfine = hyperfine_new(error);
    g_autoptr(GPtrArray) lineups = g_ptr_array_new_with_free_func((GDestroyNotify)lineup_free);
    g_autoptr(GPtrArray) workloads = workloads_new();
    if (!hyperfine || !make_plan(lineups, workloads, words, options, hyperfine, error))
        return NULL;
    if (options->gated && !count_comparisons(workloads)) {
        fault_input(error, "the gate has nothing to compare: name a solution besides the baseline, or with "
                           "--against, a solver that both builds have");
        return NULL;
    }
    g_autoptr(json_t) result = result_new(workloads, options, hyperfine);
    size_t first = options->shards ? (size_t)options->shard - 1 : 0, step = MAX(1, (size_t)options->shards);
    for (size_t index = first; index < workloads->len; index += step)
        if (!run_experiment(workloads, index, options, hyperfine, result, error))
            return NULL;
    return g_steal_pointer(&result);
}
