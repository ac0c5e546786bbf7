#include "bench/hyperfine.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>

#include "bench/launcher.h"
#include "harness/base/command.h"
#include "harness/base/files.h"
#include "harness/base/paths.h"
#include "harness/base/temp.h"
#include "harness/base/text.h"
#include "harness/result/fields.h"

#define TIMES_FILE "times.json"
#define LEAST_VERSION "1.13" /* the first that starts a command without a shell */

enum { VERSION_SECONDS = 4, OUTPUT_MIB = 1024, SIGNALLED = 128 };

static Job job_for(const Hyperfine *hyperfine, char *const *argv, double seconds)
{
    return (Job){
        .argv = argv, .folder = hyperfine->folder, .limits = {.seconds = seconds, .output_mib = OUTPUT_MIB}};
}

static bool fault_hyperfine(const Job *job, const Outcome *outcome, GError **error)
{
    g_autofree char *how = outcome_describe(outcome, job->limits), *printed = text_cut(outcome->err, 1000);
    return fault_judge(error, "hyperfine (%s) failed: %s%s%s", job->argv[0], how, *printed ? "\n" : "",
                       g_strchomp(printed));
}

static bool find_program(Hyperfine *hyperfine, GError **error)
{
    g_autofree char *found = g_find_program_in_path("hyperfine");
    if (!found)
        return fault_judge(error, "bench needs hyperfine; install it with: sudo apt-get install hyperfine");
    hyperfine->path = g_canonicalize_filename(found, NULL);
    g_auto(GStrv) argv = command_line(hyperfine->path, "--version");
    Job job = job_for(hyperfine, argv, VERSION_SECONDS);
    g_auto(Outcome) outcome = {0};
    if (!runner_run(hyperfine->runner, &job, &outcome, error))
        return false;
    g_autofree char *printed = g_strstrip(text_cut(outcome.out, 100));
    const char *space = strrchr(printed, ' ');
    hyperfine->version = g_strdup(space ? space + 1 : printed);
    if (g_ascii_isdigit(*hyperfine->version) && strverscmp(hyperfine->version, LEAST_VERSION) < 0)
        return fault_judge(error, "bench needs hyperfine " LEAST_VERSION " or later, and %s is %s",
                           hyperfine->path, hyperfine->version);
    return outcome_ok(&outcome) || fault_hyperfine(&job, &outcome, error);
}

/* Under a plain name, which hyperfine cannot split. */
static bool link_launcher(const Hyperfine *hyperfine, GError **error)
{
    g_autofree char *launcher = path_helper("launcher");
    g_autofree char *link = g_build_filename(hyperfine->folder, "launcher", NULL);
    return (access(launcher, X_OK) == 0 && symlink(launcher, link) == 0) ||
           fault_judge(error, "cannot use %s: %s", launcher, g_strerror(errno));
}

Hyperfine *hyperfine_new(GError **error)
{
    g_autoptr(Hyperfine) hyperfine = g_new0(Hyperfine, 1);
    hyperfine->folder = temp_folder(NULL, error);
    hyperfine->runner = hyperfine->folder ? runner_new_uncontained(error) : NULL;
    if (!hyperfine->runner || !find_program(hyperfine, error) || !link_launcher(hyperfine, error))
        return NULL;
    link_devices(hyperfine->folder);
    return g_steal_pointer(&hyperfine);
}

void hyperfine_free(Hyperfine *hyperfine)
{
    g_clear_pointer(&hyperfine->runner, runner_free);
    g_free(hyperfine->path);
    g_free(hyperfine->version);
    g_free(hyperfine->folder);
    g_free(hyperfine);
}

bool hyperfine_keep(const Hyperfine *hyperfine, size_t number, const Invocation *invocation, GError **error)
{
    /* In the order of launcher.h, and with the extra second that a sleeping program has in the checking run.
     */
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    command_add_printf(builder, "%.0f", (invocation->seconds + 1) * 1000);
    command_add_printf(builder, "%zu", invocation->stack_mib);
    command_add(builder, invocation->input, invocation->output, invocation->folder);
    command_add_all(builder, invocation->env);
    command_add(builder, "");
    command_add_all(builder, invocation->argv);
    g_auto(GStrv) words = g_strv_builder_end(builder);
    g_autoptr(GString) text = g_string_new(NULL);
    EACH_WORD (word, words)
        g_string_append_len(text, word, (gssize)strlen(word) + 1);
    g_autofree char *path = g_strdup_printf("%s/%zu.invocation", hyperfine->folder, number);
    return file_write(path, text->str, text->len, error);
}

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

static GStrv command_for(const Hyperfine *hyperfine, const TimedRun *runs, size_t count)
{
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    command_add(command, hyperfine->path, "--shell=none", "--runs=1", "--style=none", "--ignore-failure",
                "--export-json", TIMES_FILE);
    for (size_t i = 0; i < count; i++)
        command_add_printf(command, "./launcher %zu.invocation", runs[i].invocation);
    return g_strv_builder_end(command);
}

bool hyperfine_run(const Hyperfine *hyperfine, TimedRun *runs, size_t count, double seconds, GError **error)
{
    g_auto(GStrv) argv = command_for(hyperfine, runs, count);
    Job job = job_for(hyperfine, argv, seconds);
    g_auto(Outcome) outcome = {0};
    if (!runner_run(hyperfine->runner, &job, &outcome, error))
        return false;

    /* The file is rewritten after every run, so it tells a program that hangs from a hyperfine that does. */
    g_autofree char *path = g_build_filename(hyperfine->folder, TIMES_FILE, NULL);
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
        return program_failed || fault_hyperfine(&job, &outcome, error);
    return whole || fault_judge(error, "hyperfine (%s) gave no times that can be read", hyperfine->path);
}
