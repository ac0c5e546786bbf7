/* One call of hyperfine. Its rounds go forward and back, A B B A, so that whatever drifts on the machine, and
 * whatever one run leaves for the next, falls on all alike. */
#include <glib/gstdio.h>
#include <math.h>

#include "bench/heat.h"
#include "harness/result/fields.h"

enum { BATCH_MS = 100, MOST_ROUNDS = 10 };

static bool takes_part(const GPtrArray *lanes, const Lane *lane)
{
    return g_ptr_array_find((GPtrArray *)lanes, lane, NULL);
}

static void add_lap(Lane *lane, const Lap *lap, double overhead_ms)
{
    if (lap->code) {
        g_autofree char *how = outcome_describe(&(Outcome){lap->ending, lap->code}, lane->limits);
        lane->verdict = lap->ending == END_WALL_TIME ? TLE : RE;
        g_free(lane->message);
        lane->message = g_strdup_printf("in a timed run: %s", how);
    } else if (lap->ending != END_CANCELLED) {
        g_array_append_val(lane->ms[PROCESS], lap->wall_ms);
        g_array_append_val(lane->cpu_ms, lap->cpu_ms);
        lane->lap_ms = lap->wall_ms;
        lane->spent_ms += lap->wall_ms + overhead_ms;
    }
}

/* A solver's runs have each added one JSON object to its file. */
static bool read_solve_times(Lane *lane, GError **error)
{
    FILE *file = fopen(lane->output_path, "re");
    while (file && lane->ms[SOLVE]->len < lane->ms[PROCESS]->len) {
        g_autoptr(json_t) solved = json_loadf(file, JSON_DISABLE_EOF_CHECK, NULL);
        if (!field_set(solved, "solve_ms"))
            break;
        double ms = fmax(field_number(solved, "solve_ms"), 1e-6); /* a coarse clock can give 0 */
        g_array_append_val(lane->ms[SOLVE], ms);
    }
    if (file)
        fclose(file);
    g_unlink(lane->output_path);
    return lane->ms[SOLVE]->len == lane->ms[PROCESS]->len || lane->verdict != AC ||
           fault_judge(error, "a timed run of %s did not report its solve_ms", lane->entrant->name);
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

static bool add_laps(Heat *heat, const GPtrArray *lanes, const Lap *laps, size_t count, double took_ms,
                     GError **error)
{
    for (size_t i = 0; i < count; i++)
        took_ms -= laps[i].wall_ms;
    for (size_t i = 0; i < count; i++)
        add_lap(&heat->lanes[laps[i].order], &laps[i], fmax(took_ms, 0) / (double)count);
    for (size_t i = 0; i < lanes->len; i++) {
        Lane *lane = lanes->pdata[i];
        if (lane->output_path && !read_solve_times(lane, error))
            return false;
    }
    bool cut_short = laps[count - 1].ending == END_CANCELLED;
    for (size_t i = 0; !cut_short && i < heat->comparisons->len; i++) {
        Comparison *comparison = heat_comparison(heat, i);
        if (comparison_alive(comparison) && takes_part(lanes, comparison->solution) &&
            takes_part(lanes, comparison->baseline))
            add_pairs(comparison, count / lanes->len);
    }
    return true;
}

bool heat_run_batch(Heat *heat, const GPtrArray *lanes, GError **error)
{
    double round_ms = 0, longest_limit = 0;
    for (size_t i = 0; i < lanes->len; i++) {
        const Lane *lane = lanes->pdata[i];
        round_ms += lane->lap_ms;
        longest_limit = fmax(longest_limit, lane->limits.seconds);
    }
    size_t rounds = 2 * (size_t)CLAMP(BATCH_MS / round_ms / 2, 1, MOST_ROUNDS / 2.0),
           count = rounds * lanes->len;
    g_autofree Lap *laps = g_new0(Lap, count);
    for (size_t i = 0; i < count; i++) {
        /* The first run of a batch is a little slow, so batches start at either end in turn. */
        size_t place = i % lanes->len, backwards = (i / lanes->len + heat->batches) % 2;
        laps[i].order =
            (size_t)((Lane *)lanes->pdata[backwards ? lanes->len - 1 - place : place] - heat->lanes);
    }
    heat->batches++;

    /* Room for a machine that turns ten times slower, and for the launcher to stop one program. */
    double seconds = 10 * round_ms * (double)rounds / 1000 + longest_limit + 2;
    g_autoptr(GTimer) timer = g_timer_new();
    return hyperfine_run(heat->hyperfine, laps, count, seconds, error) &&
           add_laps(heat, lanes, laps, count, g_timer_elapsed(timer, NULL) * 1000, error);
}
