/* Asks a driver whether a file defines the function. */
#include "harness/base/text.h"
#include "harness/lang/function.h"

enum { FIND_SECONDS = 20, FIND_MEMORY_MIB = 2048 };

static bool ask_driver(const Program *program, const Signature *signature, Runner *runner, bool *found,
                       GError **error)
{
    Call call = {.limits = {.seconds = FIND_SECONDS,
                            .memory_mib = FIND_MEMORY_MIB,
                            .output_mib = DEFAULT_LIMITS.output_mib}};
    Program asked = *program;
    asked.called = signature;
    g_autofree char *question = g_strdup_printf("GRIDJUDGE_FIND=%zu", signature->count);
    g_auto(Job) job = launch_job(&asked, &call, question);
    g_auto(Outcome) outcome = {0};
    if (!runner_run(runner, &job, &outcome, error))
        return false;
    *found = g_str_equal(g_bytes_get_data(outcome.channel, NULL), "function\n");
    if (*found || outcome_ok(&outcome))
        return true;
    g_autofree char *ending = outcome_describe(&outcome, call.limits), *said = text_cut(outcome.err, 1000);
    return fault_judge(error, "cannot look for %s in %s, because %s failed: %s\n%s", signature->name,
                       program->name, job.argv[0], ending, g_strchomp(said));
}

bool function_find(Program *program, const Signature *signature, Runner *runner, GError **error)
{
    Source *source = program->launch->source;
    g_autofree char *start = g_strdup(source->main);
    const char *definer = NULL;
    for (GStrv unit = source->units; *unit && (source->is_folder || unit == source->units); unit++) {
        if (source->is_folder && source->units[1] &&
            !strstr(fileset_text(source->files, *unit), signature->name))
            continue;
        if (source->is_folder)
            source_choose_main(source, *unit);
        bool found;
        if (!ask_driver(program, signature, runner, &found, error))
            return false;
        if (found && definer)
            return fault_input(error,
                               "%s: both %s and %s define %s. A folder is one program; to take each file as "
                               "a solution, name the files",
                               source->shown_folder, definer, *unit, signature->name);
        definer = found ? *unit : definer;
    }
    if (source->is_folder)
        source_choose_main(source, definer ? definer : start);
    program->called = definer ? signature : NULL;
    return true;
}
