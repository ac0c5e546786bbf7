#include "harness/judge/validator.h"

#include "harness/base/text.h"
#include "harness/problem/settings.h"
#include "harness/problem/stage.h"

enum { REMARK_BYTES = 600 };

static const Limits BUILD_LIMITS = {.seconds = 60, .memory_mib = 2048, .output_mib = 8};

static bool has_script(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

static bool is_scripted(const char *path)
{
    return has_script(path, "build") || has_script(path, "run");
}

char *validator_unsupported(const char *path)
{
    return is_scripted(path) ? NULL : program_unsupported(path);
}

static bool run_build_script(const Validator *validator, Runner *runner, GError **error)
{
    if (!has_script(validator->home, "build"))
        return true;
    Job job = {.argv = (char *[]){"/bin/sh", "-c", "./build", NULL},
               .folder = validator->home,
               .limits = BUILD_LIMITS,
               .file_mib = 256};
    g_auto(Outcome) outcome = {0};
    if (!runner_run(runner, &job, &outcome, error))
        return false;
    if (outcome_ok(&outcome))
        return has_script(validator->home, "run") ||
               fault_judge(error, "the build script of %s made no file named run", validator->name);
    g_autofree char *ending = outcome_describe(&outcome, job.limits),
                    *said = text_cut(outcome.err, REMARK_BYTES);
    return fault_judge(error, "the build script of %s failed: %s\n%s", validator->name, ending, said);
}

/* The path of the source or executable to run. */
static char *prepare(const Problem *problem, Validator *validator, const char *path, Runner *runner,
                     GError **error)
{
    if (!is_scripted(path))
        return json_object_size(json_object_get(problem->metadata, "constants"))
                   ? stage_copy(problem, path, error)
                   : g_strdup(path);
    validator->home = stage_copy(problem, path, error);
    return validator->home && run_build_script(validator, runner, error)
               ? g_build_filename(validator->home, "run", NULL)
               : NULL;
}

Validator *validator_build(const Problem *problem, const char *path, Runner *runner, GError **error)
{
    const json_t *limits = json_object_get(problem->metadata, "limits");
    g_autoptr(Validator) validator = g_new0(Validator, 1);
    validator->name = g_path_get_basename(path);
    validator->limits = (Limits){.seconds = setting_number(limits, "validation_time", 20),
                                 .memory_mib = (size_t)setting_number(limits, "validation_memory", 2048),
                                 .output_mib = (size_t)setting_number(limits, "validation_output", 8)};
    g_autofree char *source = prepare(problem, validator, path, runner, error);
    if (!source || !(validator->program = program_build(source, &(BuildOptions){0}, runner, error)))
        return NULL;
    if (!validator->program->compile_error)
        return g_steal_pointer(&validator);
    fault_judge(error, "%s does not compile:\n%s", path, validator->program->compile_error);
    return NULL;
}

void validator_free(Validator *validator)
{
    g_free(validator->name);
    g_free(validator->home);
    g_clear_pointer(&validator->program, program_free);
    g_free(validator);
}

bool validator_run(const Validator *validator, Runner *runner, char *const *first, char *const *rest,
                   GBytes *input, const char *folder, Reply *reply, GError **error)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    for (char *const *word = first; word && *word; word++)
        g_ptr_array_add(words, *word);
    for (char *const *word = rest; word && *word; word++)
        g_ptr_array_add(words, *word);
    g_ptr_array_add(words, NULL);
    Call call = {.input = input,
                 .limits = validator->limits,
                 .arguments = (char **)words->pdata,
                 .readable = (char *[]){validator->home, NULL},
                 .folder = folder};
    return program_run(validator->program, runner, &call, reply, error);
}

char *validator_remarks(const Reply *reply)
{
    GBytes *stream = reply->printed && g_bytes_get_size(reply->printed) ? reply->printed : reply->output;
    g_autofree char *said = stream ? g_strstrip(text_cut(stream, REMARK_BYTES)) : g_strdup("");
    return g_strconcat(*said ? ": " : "", said, NULL);
}
