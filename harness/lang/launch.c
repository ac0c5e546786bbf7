#include "harness/lang/launch.h"

#include "harness/base/command.h"
#include "harness/lang/placeholder.h"
#include "harness/lang/tool.h"
#include "harness/run/ulimits.h"

/* A runtime needs memory beside its heap. A larger stack would only make endless recursion slow to fail. */
enum { RUNTIME_MIB = 64, MOST_STACK_MIB = 128 };

static void add_run_command(const Launch *launch, Limits limits, GStrvBuilder *argv, GStrvBuilder *env)
{
    const Language *language = launch->source->language;
    size_t memory = MAX(limits.memory_mib ? limits.memory_mib : DEFAULT_LIMITS.memory_mib, 16);
    g_autofree char *heap = g_strdup_printf("%zu", memory - MIN(memory / 2, RUNTIME_MIB));
    g_autofree char *stack = g_strdup_printf("%zu", MIN(memory / 4, MOST_STACK_MIB) * 1024);
    g_autofree char *main = g_build_filename(launch->compiled.folder, "source", launch->source->main, NULL);
    const Placeholder placeholders[] = {
        {.name = "interpreter", .text = tool_path(language->interpreter)},
        {.name = "folder", .text = launch->compiled.folder},
        {.name = "prepared", .text = launch->compiled.prepared},
        {.name = "main", .text = main},
        {.name = "heap_mib", .text = heap},
        {.name = "stack_kib", .text = stack},
        {.name = "flags", .words = language->flags},
        {0},
    };
    bool named = language->run[0][0] != '{';
    command_add(argv, named ? tool_path(language->interpreter) : NULL);
    placeholders_fill(argv, language->run + named, placeholders);
    placeholders_fill(env, language->environment, placeholders);
}

static void describe_call(GStrvBuilder *env, const Signature *signature, const Call *call)
{
    g_autoptr(GString) types = g_string_new(NULL);
    for (size_t i = 0; i < signature->count; i++) {
        g_autofree char *type = type_text(signature->parameters[i].type);
        g_string_append_printf(types, "%s%s", i ? ", " : "", type);
    }
    command_add_printf(env, "GRIDJUDGE_FUNCTION=%s", signature->name);
    command_add_printf(env, "GRIDJUDGE_TYPES=%s", types->str);
    command_add_printf(env, "GRIDJUDGE_SHAPE=%zu %zu", call->result_length, call->result_width);
}

Job launch_job(const Program *program, const Call *call, const char *setting)
{
    const Launch *launch = program->launch;
    g_autoptr(GStrvBuilder) argv = g_strv_builder_new(), env = g_strv_builder_new();
    command_add_all(argv, launch->argv);
    command_add_all(env, launch->env);
    if (!launch->argv)
        add_run_command(launch, call->limits, argv, env);
    command_add_all(argv, call->arguments);
    if (program->called)
        describe_call(env, program->called, call);
    command_add(env, setting);
    return (Job){.argv = g_strv_builder_end(argv),
                 .env = g_strv_builder_end(env),
                 .readable = command_join(launch->readable, call->readable),
                 .folder = call->folder,
                 .input = call->input,
                 .limits = call->limits};
}

GStrv program_command(const Program *program, const Call *call, GStrv *env)
{
    Job job = launch_job(program, call, program->called ? "GRIDJUDGE_TIMED=1" : NULL);
    g_strfreev((GStrv)job.readable);
    *env = (GStrv)job.env;
    return (GStrv)job.argv;
}

void launch_job_clear(Job *job)
{
    g_strfreev((GStrv)job->argv);
    g_strfreev((GStrv)job->env);
    g_strfreev((GStrv)job->readable);
}

bool program_run(const Program *program, Runner *runner, const Call *call, Reply *reply, GError **error)
{
    g_auto(Job) job = launch_job(program, call, NULL);
    g_auto(Outcome) outcome = {0};
    if (!runner_run(runner, &job, &outcome, error) || !ulimits_check(&outcome, call->limits, error))
        return false;
    reply_read_outcome(reply, program, &outcome, call->limits);
    return true;
}

bool programs_talk(Dialogue *dialogue, Runner *runner, Speaker solution, Speaker validator, GError **error)
{
    g_auto(Job) first = launch_job(solution.program, solution.call, NULL);
    g_auto(Job) second = launch_job(validator.program, validator.call, NULL);
    g_auto(Outcome) of_solution = {0};
    g_auto(Outcome) of_validator = {0};
    if (!dialogue_run(dialogue, runner, &first, &second, &of_solution, &of_validator, error) ||
        !ulimits_check(&of_solution, first.limits, error))
        return false;
    reply_read_outcome(solution.reply, solution.program, &of_solution, first.limits);
    reply_read_outcome(validator.reply, validator.program, &of_validator, second.limits);
    return true;
}
