#include "harness/stress/tester.h"

#include "harness/judge/reference.h"

void attempt_free(Attempt *attempt)
{
    if (!attempt)
        return;
    input_unref(attempt->input);
    g_bytes_unref(attempt->text);
    g_bytes_unref(attempt->answer);
    reply_clear(&attempt->reply);
    g_free(attempt);
}

bool attempts_alike(const Attempt *a, const Attempt *b)
{
    return a->reply.verdict == b->reply.verdict &&
           (a->reply.verdict != RE || a->reply.crash == b->reply.crash);
}

static bool load(Session **session, const Context *context, const Program *program, GError **error)
{
    if (!program || !program->called)
        return true;
    Runner *runner = context_new_runner(context, error);
    return runner && (*session = session_new(program, runner));
}

Tester *tester_new(const Context *context, const Program *solution, GError **error)
{
    Tester *tester = g_new(Tester, 1);
    *tester = (Tester){.context = context, .program = solution, .runner = context_new_runner(context, error)};
    if (tester->runner && load(&tester->solution, context, solution, error) &&
        load(&tester->reference, context, context->reference, error))
        return tester;
    tester_free(tester);
    return NULL;
}

void tester_free(Tester *tester)
{
    session_free(tester->solution);
    session_free(tester->reference);
    runner_free(tester->runner);
    g_free(tester);
}

static bool call_loaded(Session *session, const Trial *trial, Reply *reply, GError **error)
{
    Call call;
    if (!trial_call(trial, &call, error))
        return false;
    bool called = session_call(session, &call, reply, error);
    g_bytes_unref(call.input);
    return called;
}

static bool find_answer(Tester *tester, Attempt *attempt, bool fresh, GError **error)
{
    if (!tester->context->reference)
        return (attempt->answer = puzzle_solve(attempt->input, "auto", error));
    Trial trial = reference_trial(tester->context, attempt->text);
    g_auto(Reply) reply = {.verdict = SKIP};
    if (tester->reference && !fresh && !call_loaded(tester->reference, &trial, &reply, error))
        return false;
    if (reply.verdict != AC)
        return reference_ask(&trial, tester->runner, &attempt->answer, error);
    attempt->answer = g_bytes_ref(reply.output);
    return true;
}

static bool run(Tester *tester, Attempt *attempt, RunMode mode, GError **error)
{
    const Context *context = tester->context;
    Limits limits = context_limits(context, NULL);
    Trial trial = {.context = context,
                   .program = tester->program,
                   .input = attempt->text,
                   .answer = attempt->answer,
                   .limits = limits};
    trial.limits.seconds = mode.seconds;
    Reply *reply = &attempt->reply;
    if (!mode.fresh && tester->solution)
        return call_loaded(tester->solution, &trial, reply, error) &&
               trial_check(&trial, tester->runner, reply, NULL, error);

    if (!trial_run(&trial, tester->runner, reply, NULL, error))
        return false;
    attempt->proven = reply->verdict != TLE || mode.seconds >= limits.seconds;
    Trial asked = reference_trial(context, attempt->text);
    return reply->verdict != WA || !context->reference ||
           reference_check(&asked, tester->runner, attempt->answer, error);
}

Attempt *tester_try(Tester *tester, Input *input, RunMode mode, GError **error)
{
    g_autoptr(Attempt) attempt = g_new(Attempt, 1);
    *attempt = (Attempt){.input = input_ref(input), .text = input_text(input, FORM_CASE)};
    bool tried = find_answer(tester, attempt, mode.fresh, error) && run(tester, attempt, mode, error);
    return tried ? g_steal_pointer(&attempt) : NULL;
}
