#include "harness/stress/stress.h"

#include "harness/base/text.h"
#include "harness/judge/reference.h"
#include "harness/stress/hunt.h"

enum { SHOWN_BYTES = 4096 };

static void cast_clear(Cast *cast)
{
    g_clear_pointer(&cast->checker, checker_free);
    program_free(cast->solution);
    program_free(cast->reference);
    program_free(cast->generator);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Cast, cast_clear)

static bool cast_build(Cast *cast, const Problem *problem, const StressOptions *options, GError **error)
{
    *cast = (Cast){problem, .limits = problem->limits};
    if (options->time_limit > 0)
        cast->limits.seconds = options->time_limit;
    if (options->memory_mib)
        cast->limits.memory_mib = options->memory_mib;

    g_autoptr(Runner) runner = trial_runner(problem, error);
    if (!runner || (options->reference &&
                    !(cast->reference = reference_build(problem, options->reference, runner, error))))
        return false;
    if (options->generator) {
        cast->generator = program_build(options->generator, &(BuildOptions){.package = true}, runner, error);
        if (!cast->generator ||
            (cast->generator->compile_error && !program_fault(cast->generator, "generator", error)))
            return false;
    }
    cast->solution = trial_program(problem, options->solution, options->sanitize, runner, error);
    cast->checker = cast->solution ? checker_new(problem, &options->check, runner, error) : NULL;
    return cast->checker;
}

static json_t *whole_text(GBytes *bytes)
{
    size_t length;
    const char *data = g_bytes_get_data(bytes, &length);
    g_autofree char *text = g_strndup(length ? data : "", length);
    return text_json(text);
}

static json_t *counterexample_json(const Attempt *attempt)
{
    const Reply *reply = &attempt->reply;
    g_autofree char *printed = text_cut(reply->printed, SHOWN_BYTES);
    g_autofree char *cut = reply->verdict == WA ? NULL : text_cut(reply->output, SHOWN_BYTES);
    return json_pack("{ss so so so so ss sb}", "verdict", verdict_name(reply->verdict), "input",
                     whole_text(attempt->input), "answer", whole_text(attempt->answer), "output",
                     cut ? json_string(cut) : whole_text(reply->output), "message", text_json(reply->message),
                     "printed", printed, "minimal", attempt->minimal);
}

static json_t *load_failure_json(const Reply *reply)
{
    g_autofree char *printed = text_cut(reply->printed, SHOWN_BYTES);
    return json_pack("{ss so ss}", "verdict", verdict_name(reply->verdict), "message",
                     text_json(reply->message), "printed", printed);
}

json_t *stress_problem(const Problem *problem, const StressOptions *options, GBytes **input, GError **error)
{
    if (!problem->puzzle && !(options->generator && options->reference)) {
        fault_input(error,
                    "%s is not built in, so it needs --generator PROGRAM, which is given a seed and prints "
                    "an input, and --reference SOLUTION, which answers it",
                    problem->name);
        return NULL;
    }
    g_auto(Cast) cast = {0};
    if (!cast_build(&cast, problem, options, error))
        return NULL;
    const Program *solution = cast.solution;
    Catch caught = {0};
    gint64 start = g_get_monotonic_time();
    if (!solution->compile_error && !hunt(&cast, options, &caught, error))
        return NULL;
    g_autoptr(Attempt) found = caught.counterexample;
    g_autoptr(Attempt) slow = caught.also_slow;
    bool loads = !found || !found->reply.loading;
    *input = found && loads ? g_bytes_ref(found->input) : NULL;
    return json_pack(
        "{si ss so ss? so sI sf sI so? sb so so so so? so? so?}", "format", 1, "command", "stress", "problem",
        text_json(problem->name), "puzzle", problem->puzzle ? problem->puzzle->name : NULL, "solution",
        text_json(solution->name), "seed", (json_int_t)options->seed, "seconds",
        (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC, "tried", (json_int_t)caught.tried,
        "too_slow_from", caught.too_slow ? json_integer((json_int_t)caught.too_slow) : NULL, "ok",
        !found && !solution->compile_error, "compiler", text_json(solution->compiler), "compile_error",
        text_json(solution->compile_error), "note",
        text_json(solution->note || !found ? solution->note : found->reply.note), "counterexample",
        *input ? counterexample_json(found) : NULL, "also_slow", slow ? counterexample_json(slow) : NULL,
        "load_failure", loads ? NULL : load_failure_json(&found->reply));
}
