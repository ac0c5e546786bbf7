/* One call of hyperfine. Its rounds go forward and back, A B B A, so that whatever drifts on the machine, and
 * whatever one run leaves for the next, falls on all alike. */
#include <glib/gstdio.h>
#include <math.h>

#include "bench/experiment.h"
#include "harness/result/fields.h"

enum { BATCH_MS = 100, MOST_ROUNDS = 10 };

static void add_run(Subject *subject, const TimedRun *run, double overhead_ms)
{
    if (run->code) {
        g_autofree char *how =
            outcome_describe(&(Outcome){.ending = run->ending, .code = run->code}, subject->limits);
        subject->verdict = run->ending == END_WALL_TIME ? TLE : RE;
        g_free(subject->message);
        subject->message = g_strdup_printf("in a timed run: %s", how);
    } else if (run->ending != END_CANCELLED) {
        g_array_append_val(subject->ms[PROCESS], run->wall_ms);
        g_array_append_val(subject->cpu_ms, run->cpu_ms);
        subject->next_ms = run->wall_ms;
        subject->spent_ms += run->wall_ms + overhead_ms;
    }
}

/* A solver's runs have each added one JSON object to its file. */
static bool read_solve_times(Subject *subject, GError **error)
{
    FILE *file = fopen(subject->output_path, "re");
    while (file && subject->ms[SOLVE]->len < subject->ms[PROCESS]->len) {
        g_autoptr(json_t) solved = json_loadf(file, JSON_DISABLE_EOF_CHECK, NULL);
        if (!field_set(solved, "solve_ms"))
            break;
        double ms = fmax(field_number(solved, "solve_ms"), 1e-6); /* a coarse clock can give 0 */
        g_array_append_val(subject->ms[SOLVE], ms);
    }
    if (file)
        fclose(file);
    g_unlink(subject->output_path);
    return subject->ms[SOLVE]->len == subject->ms[PROCESS]->len || subject->verdict != AC ||
           fault_judge(error, "a timed run of %s did not report its solve_ms", subject->candidate->name);
}

static void add_pairs(Comparison *comparison, size_t rounds)
{
    const GArray *own = comparison->solution->ms[comparison->measure];
    const GArray *base = comparison->baseline->ms[comparison->measure];
    for (size_t back = rounds; back; back--) {
        double log_ratio = log(doubles(own)[own->len - back] / doubles(base)[base->len - back]);
        g_array_append_val(comparison->logs, log_ratio);
    }
}

static bool add_runs(Experiment *experiment, GPtrArray *subjects, const TimedRun *runs, size_t count,
                     double took_ms, GError **error)
{
    for (size_t i = 0; i < count; i++)
        took_ms -= runs[i].wall_ms;
    for (size_t i = 0; i < count; i++)
        add_run(experiment->subjects->pdata[runs[i].invocation], &runs[i], fmax(took_ms, 0) / (double)count);
    EACH_ITEM (Subject, subject, subjects)
        if (subject->output_path && !read_solve_times(subject, error))
            return false;
    bool cut_short = runs[count - 1].ending == END_CANCELLED;
    EACH_ITEM (Comparison, comparison, experiment->comparisons)
        if (!cut_short && comparison_alive(comparison) &&
            g_ptr_array_find(subjects, comparison->solution, NULL) &&
            g_ptr_array_find(subjects, comparison->baseline, NULL))
            add_pairs(comparison, count / subjects->len);
    return true;
}

bool experiment_run_batch(Experiment *experiment, GPtrArray *subjects, GError **error)
{
    double round_ms = 0, longest_limit = 0;
    EACH_ITEM (const Subject, subject, subjects) {
        round_ms += subject->next_ms;
        longest_limit = fmax(longest_limit, subject->limits.seconds);
    }
    size_t rounds = 2 * (size_t)CLAMP(BATCH_MS / round_ms / 2, 1, MOST_ROUNDS / 2.0),
           count = rounds * subjects->len;
    g_autofree TimedRun *runs = g_new0(TimedRun, count);
    for (size_t i = 0; i < count; i++) {
        /* The first run of a batch is a little slow, so batches start at either end in turn. */
        size_t place = i % subjects->len, backwards = (i / subjects->len + experiment->batches) % 2;
        const Subject *subject = subjects->pdata[backwards ? subjects->len - 1 - place : place];
        runs[i].invocation = subject->number;
    }
    experiment->batches++;

    /* Room for a machine that turns ten times slower, and for the launcher to stop one program. */
    double seconds = 10 * round_ms * (double)rounds / 1000 + longest_limit + 2;
    g_autoptr(GTimer) timer = g_timer_new();
    return hyperfine_run(experiment->hyperfine, runs, count, seconds, error) &&
           add_runs(experiment, subjects, runs, count, g_timer_elapsed(timer, NULL) * 1000, error);
}
