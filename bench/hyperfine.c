#include "bench/hyperfine.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>

#include "bench/launcher.h"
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
    return (Job){.argv = argv, .folder = hyperfine->folder, .limits = {seconds, .output_mib = OUTPUT_MIB}};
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
    char *argv[] = {hyperfine->path, "--version", NULL};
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
    bool ready = hyperfine->runner && find_program(hyperfine, error) && link_launcher(hyperfine, error);
    if (ready)
        link_devices(hyperfine->folder);
    return ready ? g_steal_pointer(&hyperfine) : NULL;
}

void hyperfine_free(Hyperfine *hyperfine)
{
    g_clear_pointer(&hyperfine->runner, runner_free);
    g_free(hyperfine->path);
    g_free(hyperfine->version);
    g_free(hyperfine->folder);
    g_free(hyperfine);
}

static void append_words(GString *text, char *const *words)
{
    for (; words && *words; words++)
        g_string_append_len(text, *words, (gssize)strlen(*words) + 1);
}

bool hyperfine_order(const Hyperfine *hyperfine, size_t number, const Order *order, GError **error)
{
    /* With the extra second that a sleeping program has in the checking run. */
    g_autofree char *wall_ms = g_strdup_printf("%.0f", (order->seconds + 1) * 1000);
    g_autofree char *stack_mib = g_strdup_printf("%zu", order->stack_mib);
    char *head[ORDER_SETTINGS + 1] = {[ORDER_WALL_MS] = wall_ms,
                                      [ORDER_STACK_MIB] = stack_mib,
                                      [ORDER_INPUT] = (char *)order->input,
                                      [ORDER_OUTPUT] = (char *)order->output,
                                      [ORDER_FOLDER] = (char *)order->folder};
    g_autoptr(GString) text = g_string_new(NULL);
    append_words(text, head);
    append_words(text, order->env);
    g_string_append_c(text, '\0');
    append_words(text, order->argv);
    g_autofree char *path = g_strdup_printf("%s/%zu.order", hyperfine->folder, number);
    return file_write(path, text->str, text->len, error);
}

/* `timed` is NULL for a lap that hyperfine did not reach. */
static void read_lap(Lap *lap, const json_t *timed)
{
    const json_t *code = json_array_get(json_object_get(timed, "exit_codes"), 0);
    lap->wall_ms = field_number(timed, "mean") * 1000;
    lap->cpu_ms = (field_number(timed, "user") + field_number(timed, "system")) * 1000;
    lap->code = (int)json_integer_value(code);
    if (!json_is_integer(code) || lap->wall_ms <= 0)
        lap->ending = END_CANCELLED;
    else if (lap->code <= SIGNALLED)
        lap->ending = END_EXITED;
    else
        lap->ending = (lap->code -= SIGNALLED) == SIGALRM ? END_WALL_TIME : END_SIGNALLED;
}

static GStrv command_for(const Hyperfine *hyperfine, const Lap *laps, size_t count)
{
    static const char *const OPTIONS[] = {"--shell=none", "--runs=1", "--style=none", "--ignore-failure",
                                          ("--export-json=" TIMES_FILE)};
    GPtrArray *words = g_ptr_array_new();
    g_ptr_array_add(words, g_strdup(hyperfine->path));
    for (size_t i = 0; i < G_N_ELEMENTS(OPTIONS); i++)
        g_ptr_array_add(words, g_strdup(OPTIONS[i]));
    for (size_t i = 0; i < count; i++)
        g_ptr_array_add(words, g_strdup_printf("./launcher %zu.order", laps[i].order));
    g_ptr_array_add(words, NULL);
    return (GStrv)g_ptr_array_free(words, false);
}

bool hyperfine_run(const Hyperfine *hyperfine, Lap *laps, size_t count, double seconds, GError **error)
{
    g_auto(GStrv) argv = command_for(hyperfine, laps, count);
    Job job = job_for(hyperfine, argv, seconds);
    g_auto(Outcome) outcome = {0};
    if (!runner_run(hyperfine->runner, &job, &outcome, error))
        return false;

    /* The file is rewritten after every lap, so it tells a program that hangs from a hyperfine that does. */
    g_autofree char *path = g_build_filename(hyperfine->folder, TIMES_FILE, NULL);
    g_autoptr(json_t) times = json_load_file(path, 0, NULL);
    g_unlink(path);
    bool whole = true, program_failed = false;
    for (size_t i = 0; i < count; i++) {
        read_lap(&laps[i], json_array_get(json_object_get(times, "results"), i));
        if (laps[i].code == LAUNCH_FAILED && laps[i].ending == END_EXITED)
            return fault_judge(error, "the launcher could not start a timed run");
        whole &= laps[i].ending != END_CANCELLED;
        program_failed |= laps[i].code != 0;
    }
    if (!outcome_ok(&outcome))
        return program_failed || fault_hyperfine(&job, &outcome, error);
    return whole || fault_judge(error, "hyperfine (%s) gave no times that can be read", hyperfine->path);
}
