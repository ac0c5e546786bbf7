#include "bench/meter.h"

#include <errno.h>
#include <unistd.h>

#include "harness/base/command.h"
#include "harness/base/files.h"
#include "harness/base/paths.h"
#include "harness/base/temp.h"
#include "harness/base/text.h"

#define LEAST_HYPERFINE "1.13" /* the first that starts a command without a shell */

enum { VERSION_SECONDS = 4, OUTPUT_MIB = 4096 };

Job meter_job(const Meter *meter, char *const *argv, double seconds)
{
    return (Job){
        .argv = argv, .folder = meter->folder, .limits = {.seconds = seconds, .output_mib = OUTPUT_MIB}};
}

bool meter_fault(const Meter *meter, const Job *job, const Outcome *outcome, GError **error)
{
    g_autofree char *how = outcome_describe(outcome, job->limits), *printed = text_cut(outcome->err, 1000);
    return fault_judge(error, "%s (%s) failed: %s%s%s", meter->name, meter->path, how, *printed ? "\n" : "",
                       g_strchomp(printed));
}

static bool find_tool(Meter *meter, const char *least_version, GError **error)
{
    const char *name = meter->name;
    g_autofree char *found = g_find_program_in_path(name);
    if (!found)
        return fault_judge(error, "bench needs %s; install it with: sudo apt-get install %s", name, name);
    meter->path = g_canonicalize_filename(found, NULL);
    g_auto(GStrv) argv = command_line(meter->path, "--version");
    Job job = meter_job(meter, argv, VERSION_SECONDS);
    g_auto(Outcome) outcome = {0};
    if (!runner_run(meter->runner, &job, &outcome, error))
        return false;
    g_autofree char *printed = g_strstrip(text_cut(outcome.out, 100));
    const char *gap = strpbrk(printed, " -");
    meter->version = g_strdup(gap ? gap + 1 : printed);
    if (g_ascii_isdigit(*meter->version) && strverscmp(meter->version, least_version) < 0)
        return fault_judge(error, "bench needs %s %s or later, and %s is %s", name, least_version,
                           meter->path, meter->version);
    return outcome_ok(&outcome) || meter_fault(meter, &job, &outcome, error);
}

/* Under a plain name, which hyperfine cannot split. */
static bool link_launcher(const Meter *meter, GError **error)
{
    g_autofree char *launcher = path_helper("launcher");
    g_autofree char *link = g_build_filename(meter->folder, "launcher", NULL);
    return (access(launcher, X_OK) == 0 && symlink(launcher, link) == 0) ||
           fault_judge(error, "cannot use %s: %s", launcher, g_strerror(errno));
}

Meter *meter_new(bool counting, GError **error)
{
    g_autoptr(Meter) meter = g_new0(Meter, 1);
    meter->name = counting ? "valgrind" : "hyperfine";
    meter->folder = temp_folder(NULL, error);
    meter->runner = meter->folder ? runner_new_uncontained(error) : NULL;
    if (!meter->runner || !find_tool(meter, counting ? "" : LEAST_HYPERFINE, error) ||
        !link_launcher(meter, error))
        return NULL;
    link_devices(meter->folder);
    return g_steal_pointer(&meter);
}

void meter_free(Meter *meter)
{
    g_clear_pointer(&meter->runner, runner_free);
    g_free(meter->path);
    g_free(meter->version);
    g_free(meter->folder);
    g_free(meter);
}

bool meter_keep(const Meter *meter, size_t number, const Invocation *invocation, GError **error)
{
    /* In the order of launcher.h. */
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    command_add_printf(builder, "%.0f", invocation->seconds * 1000);
    command_add_printf(builder, "%zu", invocation->stack_mib);
    command_add(builder, invocation->input, invocation->output, invocation->channel, invocation->folder);
    command_add_all(builder, invocation->env);
    command_add(builder, "");
    command_add_all(builder, invocation->argv);
    g_auto(GStrv) words = g_strv_builder_end(builder);
    g_autoptr(GString) text = g_string_new(NULL);
    EACH_WORD (word, words)
        g_string_append_len(text, word, (gssize)strlen(word) + 1);
    g_autofree char *path = g_strdup_printf("%s/%zu.invocation", meter->folder, number);
    return file_write(path, text->str, text->len, error);
}
