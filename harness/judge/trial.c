#include "harness/judge/trial.h"

#include "harness/base/files.h"
#include "harness/base/paths.h"
#include "harness/problem/stage.h"

Runner *trial_runner(const Problem *problem, GError **error)
{
    g_autofree char *built_in = path_data("cases");
    return runner_new((char *[]){problem->folder, built_in, NULL}, error);
}

Program *trial_program(const Problem *problem, const char *name, bool sanitize, Runner *runner,
                       GError **error)
{
    g_autofree char *entry = NULL;
    bool solver = problem->puzzle && solver_find(problem->puzzle, name);
    g_autofree char *staged = solver ? g_strdup(name) : stage_solution(problem, name, &entry, error);
    BuildOptions options = {.puzzle = problem->puzzle,
                            .signature = problem->signature,
                            .entry = entry,
                            .package = problem->package,
                            .sanitize = sanitize};
    Program *program = staged ? program_build(staged, &options, runner, error) : NULL;
    if (program) {
        g_free(program->name);
        program->name = g_strdup(name);
    }
    return program;
}

/* C returns an array as a bare pointer, so its driver is told how much of it to read. */
static void measure_answer(GBytes *answer, Call *call)
{
    size_t length;
    const char *text = g_bytes_get_data(answer, &length), *array = length ? memchr(text, '[', length) : NULL;
    g_autoptr(json_t) value = array ? json_loadb(array, length - (size_t)(array - text), 0, NULL) : NULL;
    call->result_length = json_array_size(value);
    call->result_width = json_array_size(json_array_get(value, 0));
}

bool trial_call(const Trial *trial, Call *call, GError **error)
{
    const Case *test = trial->test;
    const Signature *called = trial->program->called;
    *call = (Call){.limits = trial->limits,
                   .arguments = trial->arguments || !test ? trial->arguments : test->arguments};
    if (!called) {
        call->input = g_bytes_ref(trial->input);
        return true;
    }
    if (called->returns.depth && trial->answer)
        measure_answer(trial->answer, call);
    else if (called->returns.depth && trial->problem->puzzle)
        call->result_length = trial->problem->puzzle->answer_length;
    else if (trial->program->bare_arrays)
        return fault_input(
            error, "%s cannot give the right answers: a C function does not say how long its array is",
            trial->program->name);
    const char *name = !test ? "the input" : test->input_path ? test->input_path : test->name;
    call->input = problem_arguments(trial->problem, trial->input, name, error);
    return call->input;
}

static bool check(const Trial *trial, Runner *runner, Reply *reply, Ruling *ruling, GError **error)
{
    if (!checker_rule(trial->checker, runner, trial->test, trial->input, trial->answer, reply->output, ruling,
                      error)) {
        reply->verdict = JE;
        return false;
    }
    if (ruling->accepted) {
        g_free(reply->note);
        reply->note = g_strdup(ruling->note);
    } else {
        reply->verdict = WA;
        reply->message = g_strdup(ruling->message);
    }
    return true;
}

bool trial_run(const Trial *trial, Runner *runner, Reply *reply, Ruling *ruling, GError **error)
{
    g_autofree char *workspace = NULL;
    Call call;
    if (!stage_workspace(trial->problem, trial->test, trial->program->name, &workspace, error) ||
        !trial_call(trial, &call, error))
        return false;
    call.folder = workspace;
    bool ran = program_run(trial->program, runner, &call, reply, error);
    g_bytes_unref(call.input);
    if (workspace)
        folder_remove(workspace);

    g_auto(Ruling) unwanted = {0};
    return ran && (reply->verdict != AC || !trial->answer ||
                   check(trial, runner, reply, ruling ? ruling : &unwanted, error));
}
