#include "harness/judge/trial.h"

#include "harness/base/files.h"
#include "harness/base/text.h"
#include "harness/judge/passes.h"
#include "harness/problem/copies.h"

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
    const Problem *problem = trial->context->problem;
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
    else if (called->returns.depth && problem->puzzle)
        call->result_length = puzzle_answer_length(problem->puzzle);
    else if (trial->program->bare_arrays)
        return fault_input(
            error, "%s cannot give the right answers: a C function does not say how long its array is",
            trial->program->name);
    const char *name = !test ? "the input" : test->input_path ? test->input_path : test->name;
    call->input =
        trial->checked ? g_bytes_ref(trial->input) : problem_arguments(problem, trial->input, name, error);
    return call->input;
}

bool trial_check(const Trial *trial, Runner *runner, Reply *reply, Ruling *ruling, GError **error)
{
    if (reply->verdict != AC || !trial->answer)
        return true;
    g_auto(Ruling) unwanted = {0};
    ruling = ruling ? ruling : &unwanted;
    if (!checker_rule(trial->context->checker, runner, trial->test, trial->input, trial->answer,
                      reply->output, ruling, error)) {
        reply->verdict = JE;
        return false;
    }
    if (ruling->accepted) {
        g_free(reply->note);
        reply->note = g_strdup(ruling->note);
    } else {
        reply->verdict = WA;
        reply->message =
            text_respell(ruling->message, ruling->located ? trial->program->spelling : NULL, NULL);
    }
    return true;
}

bool trial_run(const Trial *trial, Runner *runner, Reply *reply, Ruling *ruling, GError **error)
{
    g_auto(Ruling) unwanted = {0};
    if (problem_steps(trial->context->problem))
        return passes_run(trial, runner, reply, ruling ? ruling : &unwanted, error);
    g_autofree char *workspace = NULL;
    Call call;
    if (!copy_workspace(trial->context->problem, trial->test, trial->program->name, &workspace, error) ||
        !trial_call(trial, &call, error))
        return false;
    call.folder = workspace;
    bool ran = program_run(trial->program, runner, &call, reply, error);
    g_bytes_unref(call.input);
    if (workspace)
        folder_remove(workspace);
    return ran && trial_check(trial, runner, reply, ruling, error);
}

bool trial_passes_loaded(const Trial *trial, Loaded *loaded, Runner *runner, Reply *reply, Ruling *ruling)
{
    Call call;
    if (!trial_call(trial, &call, NULL))
        return false;
    bool returned = loaded_call(loaded, &call, reply);
    g_bytes_unref(call.input);
    if (returned && trial_check(trial, runner, reply, ruling, NULL) && reply->verdict == AC)
        return true;
    reply_clear(reply);
    ruling_clear(ruling);
    return false;
}
