#include "bench/hyperfine.h"

#include <glib/gstdio.h>

#include "bench/launcher.h"
#include "harness/base/command.h"
#include "harness/result/fields.h"

#define TIMES_FILE "times.json"

enum { SIGNALLED = 128 };

/* `timed` is NULL for a run that hyperfine did not reach. */
static void read_run(TimedRun *run, const json_t *timed)
{
    const json_t *code = json_array_get(json_object_get(timed, "exit_codes"), 0);
    run->wall_ms = field_number(timed, "mean") * 1000;
    run->cpu_ms = (field_number(timed, "user") + field_number(timed, "system")) * 1000;
    run->code = (int)json_integer_value(code);
    if (!json_is_integer(code) || run->wall_ms <= 0)
        run->ending = END_CANCELLED;
    else if (run->code <= SIGNALLED)
        run->ending = END_EXITED;
    else
        run->ending = (run->code -= SIGNALLED) == SIGALRM ? END_WALL_TIME : END_SIGNALLED;
}

static GStrv command_for(const Meter *meter, const TimedRun *runs, size_t count)
{
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    command_add(command, meter->path, "--shell=none", "--runs=1", "--style=none", "--ignore-failure",
                "--export-json", TIMES_FILE);
    for (size_t i = 0; i < count; i++)
        command_add_printf(command, "./launcher %zu.invocation", runs[i].invocation);
    return g_strv_builder_end(command);
}

bool hyperfine_run(const Meter *meter, TimedRun *runs, size_t count, double seconds, GError **error)
{
    g_auto(GStrv) argv = command_for(meter, runs, count);
    Job job = meter_job(meter, argv, seconds);
    g_auto(Outcome) outcome = {0};
    if (!runner_run(meter->runner, &job, &outcome, error))
        return false;

    /* The file is rewritten after every run, so it tells a program that hangs from a hyperfine that does. */
    g_autofree char *path = g_build_filename(meter->folder, TIMES_FILE, NULL);
    g_autoptr(json_t) times = json_load_file(path, 0, NULL);
    g_unlink(path);
    bool whole = true, program_failed = false;
    for (size_t i = 0; i < count; i++) {
        read_run(&runs[i], json_array_get(json_object_get(times, "results"), i));
        if (runs[i].code == LAUNCH_FAILED && runs[i].ending == END_EXITED)
            return fault_judge(error, "the launcher could not start a timed run");
        whole &= runs[i].ending != END_CANCELLED;
        program_failed |= runs[i].code != 0;
    }
    if (!outcome_ok(&outcome))
        return program_failed || meter_fault(meter, &job, &outcome, error);
    return whole || fault_judge(error, "hyperfine (%s) gave no times that can be read", meter->path);
}
