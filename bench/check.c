/* The checking run: it gives each lane a verdict and its peak memory, and readies the right ones for timing.
 */
#include "bench/heat.h"
#include "bench/machine.h"
#include "harness/base/boards.h"
#include "harness/base/files.h"
#include "harness/base/progress.h"
#include "harness/judge/reference.h"
#include "harness/run/allow.h"

#define GRID_FILE "board.txt"

static const double SECOND_CHANCE_SECONDS = 0.5;

static char *file_for(const Heat *heat, const Lane *lane, const char *ending)
{
    return g_strdup_printf("%s/%td.%s", heat->hyperfine->folder, lane - heat->lanes, ending);
}

static bool write_bytes(const char *path, GBytes *bytes, GError **error)
{
    return file_write(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

/* Sitting out the whole limit again on every board would be most of a run. The board may be an easy one,
 * though, so it gets a short try. */
static bool on_second_chance(const Heat *heat, const Lane *lane)
{
    size_t too_slow_at = lane->entrant->too_slow_at;
    return too_slow_at && workload_cells(heat->workload) >= too_slow_at && !heat->options->time_limit &&
           !heat_expects(heat, lane);
}

static Limits limits_for(const Heat *heat, const Lane *lane)
{
    Limits limits = heat->workload->lineup->problem->limits;
    if (heat->options->time_limit)
        limits.seconds = heat->options->time_limit;
    if (on_second_chance(heat, lane))
        limits.seconds = MIN(limits.seconds, SECOND_CHANCE_SECONDS);
    if (lane->entrant->solver) /* the problem's limit is meant for the site's boards */
        limits.memory_mib = machine_memory_mib() / 2;
    return limits;
}

static GStrv solve_words(const Heat *heat, const Lane *lane, bool timed)
{
    g_autofree char *grid = g_build_filename(heat->hyperfine->folder, GRID_FILE, NULL);
    g_autofree char *threads = g_strdup_printf("--threads=%d", heat->options->threads);
    char *words[9] = {"solve", (char *)heat->workload->lineup->problem->puzzle->name, grid, "--solver",
                      (char *)lane->entrant->solver};
    size_t count = g_strv_length(words);
    if (heat->options->threads)
        words[count++] = threads;
    if (timed) {
        words[count++] = "--json";
        words[count] = "-";
    }
    return g_strdupv(words);
}

static bool place_order(const Heat *heat, Lane *lane, Trial trial, GError **error)
{
    g_auto(GStrv) words = lane->entrant->solver ? solve_words(heat, lane, true) : NULL;
    trial.arguments = words;
    Call call;
    if (!trial_call(&trial, &call, error))
        return false;
    g_autoptr(GBytes) input = call.input;
    g_autofree char *input_path = file_for(heat, lane, "in");
    g_auto(GStrv) env = NULL, argv = program_command(trial.program, &call, &env);
    lane->output_path = words ? file_for(heat, lane, "out") : NULL;
    g_autofree char *here = g_get_current_dir();
    Order order = {argv,
                   env,
                   input_path,
                   words ? lane->output_path : "/dev/null",
                   trial.limits.seconds,
                   .stack_mib = words ? 0 : trial.limits.memory_mib / 2,
                   .folder = allowed_paths() ? here : "."};
    return write_bytes(input_path, input, error) &&
           hyperfine_order(heat->hyperfine, (size_t)(lane - heat->lanes), &order, error);
}

static void note_reply(const Heat *heat, Lane *lane, const Reply *reply)
{
    lane->verdict = reply->verdict;
    lane->memory_kib = reply->memory_kib;
    lane->lap_ms = reply->wall_ms;
    if (reply->verdict == TLE && on_second_chance(heat, lane)) {
        lane->message = g_strdup_printf("stopped after %g s, having run out of time on an earlier board",
                                        lane->limits.seconds);
        return;
    }
    lane->message = reply->message ? reply_explain(reply) : NULL;
    if (reply->verdict == TLE)
        lane->entrant->too_slow_at = workload_cells(heat->workload);
}

static bool check_lane(Heat *heat, Lane *lane, GError **error)
{
    Workload *workload = heat->workload;
    const Lineup *lineup = workload->lineup;
    const Entrant *entrant = lane->entrant;
    if (lane->verdict != SKIP)
        return true;
    if (entrant->program->compile_error) {
        lane->verdict = CE;
        lane->message = g_strjoin("\n", entrant->program->compile_error, entrant->program->note, NULL);
        return true;
    }
    progress_show("%s: checking %s", heat->title, entrant->name);
    lane->limits = limits_for(heat, lane);
    g_auto(GStrv) words = entrant->solver ? solve_words(heat, lane, false) : NULL;
    g_autoptr(GBytes) nothing = g_bytes_new_static("", 0);
    Trial trial = {.problem = lineup->problem,
                   .checker = lineup->checker,
                   .program = entrant->program,
                   .test = workload->test,
                   .input = words ? nothing : workload->input,
                   .answer = workload->answer,
                   .limits = lane->limits,
                   .arguments = words};
    g_auto(Reply) reply = {0};
    if (!trial_run(&trial, words ? heat->hyperfine->runner : lineup->runner, &reply, NULL, error))
        return false;
    note_reply(heat, lane, &reply);
    if (reply.verdict != AC)
        return true;
    if (!workload->answer) {
        workload->answer = g_bytes_ref(reply.output);
        if (!reference_check(&trial, lineup->runner, workload->answer, error))
            return false;
    }
    return place_order(heat, lane, trial, error);
}

static bool write_grid(const Heat *heat, GError **error)
{
    g_autofree char *path = g_build_filename(heat->hyperfine->folder, GRID_FILE, NULL);
    g_autoptr(GBytes) grid =
        board_text(heat->workload->lineup->problem->puzzle, heat->workload->board, BOARD_GRID);
    return write_bytes(path, grid, error);
}

bool heat_check(Heat *heat, GError **error)
{
    if (heat->workload->board && !write_grid(heat, error))
        return false;
    /* Baselines go first: whether they finish decides what is expected of the others. */
    const GArray *pairs = heat->workload->lineup->pairs;
    for (size_t i = 0; i < pairs->len; i++)
        if (!check_lane(heat, &heat->lanes[g_array_index(pairs, Pair, i).baseline], error))
            return false;
    for (size_t i = 0; i < heat->count; i++)
        if (!check_lane(heat, &heat->lanes[i], error))
            return false;
    return true;
}
