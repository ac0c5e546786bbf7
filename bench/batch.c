/* One call of hyperfine. Its rounds go forward and back, A B B A, so that whatever drifts on the machine, and
 * whatever one run leaves for the next, falls on all alike. */
#include <glib/gstdio.h>
#include <math.h>

#include "bench/experiment.h"
#include "bench/hyperfine.h"
#include "bench/machine.h"
#include "harness/result/fields.h"

enum { BATCH_MS = 100, MOST_ROUNDS = 10 };

static const double LEAST_RUNNING = 0.85; /* of their time, for runs that neither waited nor slept */

static void add_sample(Subject *subject, Measure measure, double wall_ms, double cpu_ms)
{
    wall_ms = fmax(wall_ms, 1e-6); /* a coarse clock can give 0 */
    g_array_append_val(subject->samples[measure], wall_ms);
    g_array_append_val(subject->cpu_ms[measure], cpu_ms);
}

static void add_run(Subject *subject, const TimedRun *run, double overhead_ms, bool busy)
{
    if (run->code) {
        g_autofree char *how =
            outcome_describe(&(Outcome){.ending = run->ending, .code = run->code}, subject->limits);
        subject->verdict = run->ending == END_WALL_TIME ? TLE : RE;
        g_free(subject->message);
        subject->message = g_strdup_printf("in a timed run: %s", how);
    } else if (run->ending != END_CANCELLED) {
        add_sample(subject, PROCESS, run->wall_ms, run->cpu_ms);
        subject->busy_runs += busy;
        subject->next_ms = run->wall_ms;
        subject->spent_ms += run->wall_ms + overhead_ms;
    }
}

/* Each run of a solver has added one JSON object to the file. */
static bool read_solver_report(FILE *file, Subject *subject)
{
    g_autoptr(json_t) solved = json_loadf(file, JSON_DISABLE_EOF_CHECK, NULL);
    if (field_set(solved, "solve_ms"))
        add_sample(subject, SOLVE, field_number(solved, "solve_ms"), field_number(solved, "solve_cpu_ms"));
    return field_set(solved, "solve_ms");
}

/* And each run of a function, its driver's lines. */
static bool read_driver_report(FILE *file, Subject *subject)
{
    g_autofree char *line = NULL;
    size_t room = 0;
    for (double cpu_ms = 0; getline(&line, &room, file) > 0;) {
        double ms = g_ascii_strtod(line + strcspn(line, " "), NULL) / 1e6;
        if (!strncmp(line, "cpu ", strlen("cpu ")))
            cpu_ms = ms;
        if (!strncmp(line, "result ", strlen("result "))) {
            add_sample(subject, SOLVE, ms, cpu_ms);
            return true;
        }
    }
    return false;
}

static bool read_solve_times(Subject *subject, GError **error)
{
    const GArray *solves = subject->samples[SOLVE], *runs = subject->samples[PROCESS];
    FILE *file = fopen(subject->report_path, "re");
    for (bool more = file; more && solves->len < runs->len;)
        more = (subject->candidate->solver ? read_solver_report : read_driver_report)(file, subject);
    if (file)
        fclose(file);
    g_unlink(subject->report_path);
    return solves->len == runs->len || subject->verdict != AC ||
           fault_judge(error, "a timed run of %s did not report the time of its solve",
                       subject->candidate->name);
}

static double log_ratio(const GArray *own, const GArray *base, size_t back)
{
    return log(doubles(own)[own->len - back] / doubles(base)[base->len - back]);
}

/* On a busy machine, wall time is mostly the wait for a core. */
static void add_pairs(Comparison *comparison, size_t rounds, bool busy)
{
    const Subject *own = comparison->solution, *base = comparison->baseline;
    Measure measure = comparison->measure;
    for (size_t back = rounds; back; back--) {
        double wall = log_ratio(own->samples[measure], base->samples[measure], back);
        double cpu = log_ratio(own->cpu_ms[measure], base->cpu_ms[measure], back);
        bool by_cpu = busy && isfinite(cpu);
        g_array_append_val(comparison->wall_logs, wall);
        g_array_append_vals(comparison->logs, by_cpu ? &cpu : &wall, 1);
        comparison->busy_rounds += by_cpu;
    }
}

static bool add_runs(Experiment *experiment, GPtrArray *subjects, const TimedRun *runs, size_t count,
                     double took_ms, GError **error)
{
    double wall_ms = 0, cpu_ms = 0;
    for (size_t i = 0; i < count; i++) {
        wall_ms += runs[i].wall_ms;
        cpu_ms += runs[i].cpu_ms;
    }
    bool busy = cpu_ms < LEAST_RUNNING * wall_ms && machine_is_busy();
    double overhead_ms = fmax(took_ms - wall_ms, 0) / (double)count;
    for (size_t i = 0; i < count; i++)
        add_run(experiment->subjects->pdata[runs[i].invocation], &runs[i], overhead_ms, busy);
    EACH_ITEM (Subject, subject, subjects)
        if (subject->report_path && !read_solve_times(subject, error))
            return false;
    bool cut_short = runs[count - 1].ending == END_CANCELLED;
    EACH_ITEM (Comparison, comparison, experiment->comparisons)
        if (!cut_short && comparison_alive(comparison) &&
            g_ptr_array_find(subjects, comparison->solution, NULL) &&
            g_ptr_array_find(subjects, comparison->baseline, NULL))
            add_pairs(comparison, count / subjects->len, busy);
    return true;
}

bool experiment_run_batch(Experiment *experiment, GPtrArray *subjects, size_t least_rounds, GError **error)
{
    double round_ms = 0, most_patience = 0;
    EACH_ITEM (const Subject, subject, subjects) {
        round_ms += subject->next_ms;
        most_patience = fmax(most_patience, subject->patience);
    }
    size_t rounds = MAX(2 * (size_t)(fmin(BATCH_MS / round_ms, MOST_ROUNDS) / 2), least_rounds);
    size_t count = rounds * subjects->len;
    g_autofree TimedRun *runs = g_new0(TimedRun, count);
    for (size_t i = 0; i < count; i++) {
        /* The first run of a batch is a little slow, so batches start at either end in turn. */
        size_t place = i % subjects->len, backwards = (i / subjects->len + experiment->batches) % 2;
        const Subject *subject = subjects->pdata[backwards ? subjects->len - 1 - place : place];
        runs[i].invocation = subject->number;
    }
    experiment->batches++;

    /* Room for a machine that turns much slower, and for the launcher to stop one program. */
    double seconds = BUSIEST * round_ms * (double)rounds / 1000 + most_patience + 1;
    g_autoptr(GTimer) timer = g_timer_new();
    return hyperfine_run(experiment->meter, runs, count, seconds, error) &&
           add_runs(experiment, subjects, runs, count, g_timer_elapsed(timer, NULL) * 1000, error);
}
