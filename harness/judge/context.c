#include "harness/judge/context.h"

#include "harness/base/command.h"
#include "harness/base/paths.h"
#include "harness/problem/copies.h"

Runner *context_new_runner(const Context *context, GError **error)
{
    g_autofree char *built_in = path_data("cases");
    return runner_new(COMMAND_WORDS(context->problem->folder, built_in), error);
}

Context *context_new(const Problem *problem, ContextOptions options, GError **error)
{
    Context context = {.problem = problem, .options = options};
    context.runner = context_new_runner(&context, error);
    return context.runner ? g_memdup2(&context, sizeof context) : NULL;
}

static Program *build(const Context *context, const char *name, bool sanitize, GError **error)
{
    const Problem *problem = context->problem;
    g_autoptr(GError) unknown = NULL;
    if (puzzle_has_solver(problem->puzzle, name, &unknown))
        return puzzle_program(problem->puzzle, name);
    if (unknown && !strpbrk(name, "./") && !g_file_test(name, G_FILE_TEST_EXISTS))
        return fault_input(error, "no such file, and %s", unknown->message);
    g_autofree char *entry = NULL, *copied = copy_solution(problem, name, &entry, error);
    BuildOptions options = {
        .signature = problem->signature, .entry = entry, .package = problem->package, .sanitize = sanitize};
    Program *program = copied ? program_build(copied, &options, context->runner, error) : NULL;
    if (program) {
        g_free(program->name);
        program->name = g_strdup(name);
    }
    return program;
}

Program *context_build(const Context *context, const char *name, GError **error)
{
    return build(context, name, context->options.sanitize, error);
}

bool context_prepare(Context *context, GError **error)
{
    const ContextOptions *options = &context->options;
    context->checker = checker_new(context->problem, &options->check, context->runner, error);
    if (!context->checker || !options->reference)
        return context->checker;
    context->reference = build(context, options->reference, false, error);
    return program_usable(context->reference, "reference", error);
}

void context_free(Context *context)
{
    g_clear_pointer(&context->checker, checker_free);
    program_free(context->reference);
    runner_free(context->runner);
    g_free(context);
}

Limits context_limits(const Context *context, const Group *group)
{
    Limits limits = context->problem->limits;
    if (group && group->seconds > 0)
        limits.seconds = group->seconds;
    if (context->options.seconds > 0)
        limits.seconds = context->options.seconds;
    if (context->options.memory_mib)
        limits.memory_mib = context->options.memory_mib;
    return limits;
}

Limits context_helper_limits(const Context *context)
{
    Limits limits = context->problem->limits;
    limits.seconds = MAX(MAX(limits.seconds, context->options.seconds), DEFAULT_LIMITS.seconds);
    limits.memory_mib = MAX(MAX(limits.memory_mib, context->options.memory_mib), DEFAULT_LIMITS.memory_mib);
    return limits;
}
