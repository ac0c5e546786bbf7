#include "harness/judge/validator.h"

#include "harness/base/text.h"
#include "harness/problem/settings.h"
#include "harness/problem/stage.h"

enum { REMARK_BYTES = 600 };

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
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    for (char *const *word = first; word && *word; word++)
        g_ptr_array_add(words, *word);
    for (char *const *word = rest; word && *word; word++)
        g_ptr_array_add(words, *word);
    g_ptr_array_add(words, NULL);
    Call call = {
        .input = input, .limits = validator->limits, .arguments = (char **)words->pdata, .folder = folder};
    return program_run(validator->program, runner, &call, reply, error);
}

char *validator_remarks(const Reply *reply)
{
    GBytes *stream = reply->printed && g_bytes_get_size(reply->printed) ? reply->printed : reply->output;
    g_autofree char *said = stream ? g_strstrip(text_cut(stream, REMARK_BYTES)) : g_strdup("");
    return g_strconcat(*said ? ": " : "", said, reply->note ? "\n" : "", reply->note, NULL);
}
