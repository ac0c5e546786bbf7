#include "harness/lang/launch.h"

#include "harness/lang/words.h"
#include "harness/run/ulimits.h"

/* A runtime needs memory beside its heap. A larger stack would only make endless recursion slow to fail. */
enum { RUNTIME_MIB = 64, MOST_STACK_MIB = 128 };

static GStrv language_command(const Launch *launch, Limits limits)
{
    const Language *language = launch->source->language;
    size_t memory = MAX(limits.memory_mib ? limits.memory_mib : DEFAULT_LIMITS.memory_mib, 16);
    g_autofree char *heap = g_strdup_printf("%zu", memory - MIN(memory / 2, RUNTIME_MIB));
    g_autofree char *stack = g_strdup_printf("%zu", MIN(memory / 4, MOST_STACK_MIB) * 1024);
    g_autofree char *main = g_build_filename(launch->entry, "source", launch->source->main, NULL);
    const Blank blanks[] = {{"interpreter", launch->interpreter},
                            {"folder", launch->entry},
                            {"main", main},
                            {"heap_mib", heap},
                            {"stack_kib", stack},
                            {"flags", .words = language->flags},
                            {0}};
    return words_fill(language->run, blanks);
}

void launch_name_function(GStrv *env, const Signature *signature)
{
    g_autoptr(GString) types = g_string_new(NULL);
    for (size_t i = 0; i < signature->count; i++) {
        g_autofree char *type = type_text(signature->parameters[i].type);
        g_string_append_printf(types, "%s%s", i ? ", " : "", type);
    }
    words_add_printf(env, "GRIDJUDGE_FUNCTION=%s", signature->name);
    words_add_printf(env, "GRIDJUDGE_TYPES=%s", types->str);
}

GStrv program_command(const Program *program, const Call *call, GStrv *env)
{
    const Launch *launch = program->launch;
    GStrv argv = launch->argv ? g_strdupv(launch->argv) : language_command(launch, call->limits);
    words_add_all(&argv, call->arguments);
    *env = g_new0(char *, 1);
    words_add_all(env, launch->env);
    if (program->called) {
        launch_name_function(env, program->called);
        words_add_printf(env, "GRIDJUDGE_SHAPE=%zu %zu", call->result_length, call->result_width);
    }
    return argv;
}

Job launch_job(const Program *program, const Call *call, bool serve)
{
    GStrv env, readable = g_strdupv(program->launch->readable);
    GStrv argv = program_command(program, call, &env);
    words_add_all(&readable, call->readable);
    if (serve)
        words_add(&env, "GRIDJUDGE_SERVE=1");
    return (Job){.argv = argv,
                 .env = env,
                 .readable = readable,
                 .folder = call->folder,
                 .input = serve ? NULL : call->input,
                 .limits = call->limits};
}

void launch_job_clear(Job *job)
{
    g_strfreev((GStrv)job->argv);
    g_strfreev((GStrv)job->env);
    g_strfreev((GStrv)job->readable);
}

bool program_run(const Program *program, Runner *runner, const Call *call, Reply *reply, GError **error)
{
    Job job = launch_job(program, call, false);
    g_auto(Outcome) outcome = {0};
    bool ran = runner_run(runner, &job, &outcome, error) && ulimits_check(&outcome, call->limits, error);
    launch_job_clear(&job);
    if (ran)
        reply_read_outcome(reply, program, &outcome, call->limits);
    return ran;
}
