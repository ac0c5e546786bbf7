#include "harness/judge/validator.h"

#include "harness/base/command.h"
#include "harness/problem/copies.h"

Validator *validator_build(const Problem *problem, const char *path, Runner *runner, GError **error)
{
    g_autoptr(Validator) validator = g_new0(Validator, 1);
    validator->name = g_path_get_basename(path);
    validator->limits = problem->validator_limits;
    validator->testlib = problem->polygon;
    g_autofree char *source =
        json_object_size(problem->constants) ? copy_program(problem, path, error) : g_strdup(path);
    validator->program =
        source ? program_build(source, &(BuildOptions){.package = true}, runner, error) : NULL;
    return program_usable(validator->program, "validator", error) ? g_steal_pointer(&validator) : NULL;
}

void validator_free(Validator *validator)
{
    g_free(validator->name);
    g_clear_pointer(&validator->program, program_free);
    g_free(validator);
}

bool validator_rejects(const Validator *validator, int status)
{
    /* The last two are kinds of wrong answer that only some builds of testlib use. */
    enum { WRONG = 1, PRESENTATION = 2, DIRT = 4, EARLY_END = 8 };
    return validator->testlib
               ? status == WRONG || status == PRESENTATION || status == DIRT || status == EARLY_END
               : status == KATTIS_REJECTS;
}

bool validator_run(const Validator *validator, Runner *runner, char *const *first, char *const *rest,
                   GBytes *input, const char *folder, Reply *reply, GError **error)
{
    g_auto(GStrv) arguments = command_join(first, rest);
    Call call = {.input = input, .limits = validator->limits, .arguments = arguments, .folder = folder};
    return program_run(validator->program, runner, &call, reply, error);
}
