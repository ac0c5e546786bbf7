#include "harness/judge/validator.h"

#include "harness/problem/settings.h"
#include "harness/problem/stage.h"

Validator *validator_build(const Problem *problem, const char *path, Runner *runner, GError **error)
{
    const json_t *limits = json_object_get(problem->metadata, "limits");
    g_autoptr(Validator) validator = g_new0(Validator, 1);
    validator->name = g_path_get_basename(path);
    validator->limits = (Limits){.seconds = setting_number(limits, "validation_time", 20),
                                 .memory_mib = (size_t)setting_number(limits, "validation_memory", 2048),
                                 .output_mib = (size_t)setting_number(limits, "validation_output", 8)};
    bool has_constants = json_object_size(json_object_get(problem->metadata, "constants"));
    g_autofree char *source = has_constants ? stage_copy(problem, path, error) : g_strdup(path);
    if (!source ||
        !(validator->program = program_build(source, &(BuildOptions){.package = true}, runner, error)))
        return NULL;
    if (!validator->program->compile_error)
        return g_steal_pointer(&validator);
    program_fault(validator->program, "validator", error);
    return NULL;
}

void validator_free(Validator *validator)
{
    g_free(validator->name);
    g_clear_pointer(&validator->program, program_free);
    g_free(validator);
}

bool validator_run(const Validator *validator, Runner *runner, char *const *first, char *const *rest,
                   GBytes *input, const char *folder, Reply *reply, GError **error)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (char *const *word = first; word && *word; word++)
        g_strv_builder_add(words, *word);
    for (char *const *word = rest; word && *word; word++)
        g_strv_builder_add(words, *word);
    g_auto(GStrv) arguments = g_strv_builder_end(words);
    Call call = {.input = input, .limits = validator->limits, .arguments = arguments, .folder = folder};
    return program_run(validator->program, runner, &call, reply, error);
}
