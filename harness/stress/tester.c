#include "harness/stress/tester.h"

#include "harness/judge/reference.h"
#include "harness/stress/pace.h"
#include "harness/stress/rivals.h"

static const double SECONDS_A_BYTE = 2e-7; /* to read a large input, on top of a call's time */

/* The sites set no limit on a function's result, and that of the largest input may be long. */
enum { RESULT_MIB = 64 };

/* A package's whole program may need a folder of files to run in. */
static bool load(Tester *tester, const Program *program, GError **error)
{
    if (!program || !program->serves || (!program->called && tester->context->problem->package))
        return true;
    Runner *runner = context_new_runner(tester->context, error);
    if (runner)
        g_hash_table_insert(tester->sessions, (void *)program, session_new(program, runner));
    return runner;
}

Tester *tester_new(const Context *context, const GPtrArray *solutions, GError **error)
{
    Tester *tester = g_new(Tester, 1);
    *tester = (Tester){.context = context,
                       .solutions = solutions,
                       .runner = context_new_runner(context, error),
                       .sessions = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)session_free)};
    bool ready = tester->runner && (tester->legal = legal_new(context, error)) &&
                 load(tester, context->reference, error);
    EACH_ITEM (const Program, solution, solutions)
        ready = ready && load(tester, solution, error);
    if (!ready)
        g_clear_pointer(&tester, tester_free);
    return tester;
}

void tester_free(Tester *tester)
{
    g_hash_table_unref(tester->sessions);
    legal_free(tester->legal);
    runner_free(tester->runner);
    g_free(tester);
}

static bool run(Tester *tester, Trial trial, bool fresh, Reply *reply, GError **error)
{
    if (trial.program->called && tester->context->problem->declared)
        trial.limits.output_mib = MAX(trial.limits.output_mib, RESULT_MIB);
    Session *session = fresh ? NULL : g_hash_table_lookup(tester->sessions, trial.program);
    if (!session)
        return trial_run(&trial, tester->runner, reply, NULL, error);
    Call call;
    if (!trial_call(&trial, &call, error))
        return false;
    bool called = session_call(session, &call, reply, error);
    g_bytes_unref(call.input);
    return called && trial_check(&trial, tester->runner, reply, NULL, error);
}

/* Only less than the limit is raised, and not past it. */
static double with_reading(double seconds, const Attempt *attempt, double limit)
{
    return MAX(seconds, MIN(limit, seconds + SECONDS_A_BYTE * (double)g_bytes_get_size(attempt->text)));
}

static double others_time(const Tester *tester, const Attempt *attempt, RunMode mode)
{
    double limit = context_helper_limits(tester->context).seconds;
    return mode.others ? with_reading(mode.others, attempt, limit) : limit;
}

static bool ask_reference(Tester *tester, Attempt *attempt, RunMode mode, GError **error)
{
    Trial trial = reference_trial(tester->context, attempt->text);
    trial.limits.seconds = others_time(tester, attempt, mode);
    trial.checked = true;
    g_auto(Reply) reply = {0};
    if (!run(tester, trial, mode.fresh, &reply, error))
        return false;
    attempt->seconds += reply.wall_ms / 1000;
    if (reply.verdict == AC)
        return (attempt->answer = g_bytes_ref(reply.output));
    if (reply.loading && reply.verdict != TLE)
        return reference_ask(&trial, tester->runner, &attempt->answer, error);
    attempt->excuse = reply.verdict == TLE || reply.verdict == MLE ? TOO_SLOW : CRASHED;
    attempt->excused = trial.program;
    return true;
}

static bool find_answer(Tester *tester, Attempt *attempt, RunMode mode, GError **error)
{
    const Context *context = tester->context;
    if (mode.example)
        return (attempt->answer = case_answer(context->problem, mode.example, error));
    if (context->reference)
        return ask_reference(tester, attempt, mode, error);
    return !context->problem->puzzle || (attempt->answer = puzzle_solve(attempt->input, "auto", error));
}

static Trial trial_of(const Tester *tester, size_t who, GBytes *text)
{
    return (Trial){.context = tester->context,
                   .program = tester->solutions->pdata[who],
                   .input = text,
                   .checked = true,
                   .limits = context_limits(tester->context, NULL)};
}

/* With no answer to check. A bare array is read to the length of `model`, or not at all if that is NULL. */
static bool run_unchecked(Tester *tester, Trial trial, GBytes *model, bool fresh, Reply *reply,
                          GError **error)
{
    g_autoptr(GBytes) empty = g_bytes_new_static("[]", 2);
    if (trial.program->bare_arrays)
        trial.answer = model ? model : empty;
    if (!run(tester, trial, fresh, reply, error))
        return false;
    if (reply->verdict == WA) {
        reply->verdict = AC;
        g_clear_pointer(&reply->message, g_free);
    }
    return true;
}

static bool run_solution(Tester *tester, Attempt *attempt, size_t who, RunMode mode, GError **error)
{
    Trial trial = trial_of(tester, who, attempt->text);
    bool rival = who && !attempt->answer && !tester->context->reference;
    trial.limits.seconds = rival ? others_time(tester, attempt, mode)
                                 : with_reading(mode.seconds, attempt, trial.limits.seconds);
    trial.test = mode.example;
    trial.answer = attempt->answer;
    Reply *reply = &attempt->replies[who];
    if (trial.answer)
        return run(tester, trial, mode.fresh, reply, error);

    GBytes *model = NULL;
    for (size_t i = 0; i < attempt->count && !model; i++)
        if (attempt->replies[i].verdict == AC)
            model = attempt->replies[i].output;
    if (!run_unchecked(tester, trial, model, mode.fresh, reply, error))
        return false;
    if (trial.program->bare_arrays && !model && reply->verdict == AC)
        reply->verdict = SKIP;
    return true;
}

/* Those with bare arrays go last, when another has shown how long the answer is. */
static bool run_solutions(Tester *tester, Attempt *attempt, RunMode mode, GError **error)
{
    for (int bare = 0; bare < 2; bare++)
        for (size_t i = 0; i < attempt->count; i++) {
            const Program *solution = tester->solutions->pdata[i];
            if (solution->bare_arrays != bare)
                continue;
            if (!run_solution(tester, attempt, i, mode, error))
                return false;
            attempt->seconds += attempt->replies[i].wall_ms / 1000;
        }
    return true;
}

/* The first that fails; but one that is only slow may be right. */
static void blame_first(Attempt *attempt)
{
    for (size_t i = 0; i < attempt->count; i++) {
        Verdict verdict = attempt->replies[i].verdict;
        if (is_failure(verdict) && (attempt->verdict == AC || (attempt->verdict == TLE && verdict != TLE))) {
            attempt->verdict = verdict;
            attempt->who = i;
            attempt->excuse = NO_EXCUSE;
        }
    }
}

/* A reference whose output is no answer is broken, unless the input may be one that has none. */
static bool check_reference(Tester *tester, Attempt *attempt, GError **error)
{
    const Context *context = tester->context;
    Trial asked = reference_trial(context, attempt->text);
    bool may_have_none = context->problem->declared;
    if (reference_check(&asked, tester->runner, attempt->answer, may_have_none ? NULL : error))
        return true;
    attempt->verdict = AC;
    attempt->excuse = CRASHED;
    attempt->excused = context->reference;
    return may_have_none;
}

static bool runs_loaded(const Tester *tester, RunMode mode)
{
    return !mode.fresh && g_hash_table_size(tester->sessions);
}

/* An attempt that will count as proof must have had its reference checked. */
static bool judge(Tester *tester, Attempt *attempt, RunMode mode, GError **error)
{
    const Context *context = tester->context;
    if (!attempt->answer && !context->reference && attempt->count > 1)
        return rivals_judge(tester, attempt, error);
    blame_first(attempt);
    bool suspect = attempt->verdict == WA && context->reference && !mode.example;
    return !suspect || (runs_loaded(tester, mode) && !context->problem->declared) ||
           check_reference(tester, attempt, error);
}

bool tester_try(Tester *tester, Attempt *attempt, RunMode mode, GError **error)
{
    attempt->example = mode.example;
    bool legal = true;
    if (!mode.example && !legal_ask(tester->legal, attempt->text, &legal, error))
        return false;
    if (!legal)
        attempt->excuse = ILLEGAL;
    else if (!find_answer(tester, attempt, mode, error))
        return false;
    /* An input that is only too large for a plain reference may still crash a solution, or hold it up. */
    if (attempt->excuse && (attempt->excuse != TOO_SLOW || pace_is_light(attempt->text)))
        return true;
    if (!run_solutions(tester, attempt, mode, error) || !judge(tester, attempt, mode, error))
        return false;

    attempt->proven =
        !runs_loaded(tester, mode) &&
        (attempt->verdict != TLE || mode.seconds >= context_limits(tester->context, NULL).seconds);
    return true;
}

bool tester_time(Tester *tester, size_t who, Input *input, double seconds, Reply *reply, GError **error)
{
    g_autoptr(GBytes) text = input_text(input, FORM_CASE);
    Trial trial = trial_of(tester, who, text);
    trial.limits.seconds = seconds;
    bool legal;
    *reply = (Reply){.verdict = SKIP};
    return legal_ask(tester->legal, text, &legal, error) &&
           (!legal || run_unchecked(tester, trial, NULL, true, reply, error));
}
