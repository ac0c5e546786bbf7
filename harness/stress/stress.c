#include "harness/stress/stress.h"

#include "harness/base/text.h"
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

static bool is_built(const Program *program, const char *role, GError **error)
{
    return program && (!program->compile_error || fault_judge(error, "the %s %s does not compile:\n%s", role,
                                                              program->name, program->compile_error));
}

static bool build_reference(Cast *cast, const char *name, Runner *runner, GError **error)
{
    cast->reference = trial_program(cast->problem, name, false, runner, error);
    if (!is_built(cast->reference, "reference", error))
        return false;
    const Signature *called = cast->reference->called;
    if (called && called->returns.depth && !cast->problem->puzzle && g_str_has_suffix(name, ".c"))
        return fault_input(
            error, "%s cannot be the reference: a C function does not say how long its array is", name);
    return true;
}

static bool cast_build(Cast *cast, const Problem *problem, const StressOptions *options, GError **error)
{
    *cast = (Cast){problem, .limits = problem->limits};
    if (options->time_limit > 0)
        cast->limits.seconds = options->time_limit;
    if (options->memory_mib)
        cast->limits.memory_mib = options->memory_mib;

    g_autoptr(Runner) runner = trial_runner(problem, error);
    if (!runner || (options->reference && !build_reference(cast, options->reference, runner, error)))
        return false;
    if (options->generator) {
        cast->generator = program_build(options->generator, &(BuildOptions){0}, runner, error);
        if (!is_built(cast->generator, "generator", error))
            return false;
    }
    cast->solution = trial_program(problem, options->solution, options->sanitize, runner, error);
    cast->checker = cast->solution ? checker_new(problem, options->checker, runner, error) : NULL;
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
    if (!solution->compile_error && !hunt(&cast, options->seconds, options->seed, &caught, error))
        return NULL;
    g_autoptr(Attempt) found = caught.counterexample;
    *input = found ? g_bytes_ref(found->input) : NULL;
    return json_pack(
        "{si ss so ss? so sI sf sI so? sb so so so?}", "format", 1, "command", "stress", "problem",
        text_json(problem->name), "puzzle", problem->puzzle ? problem->puzzle->name : NULL, "solution",
        text_json(solution->name), "seed", (json_int_t)options->seed, "seconds",
        (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC, "tried", (json_int_t)caught.tried,
        "too_slow_from", caught.too_slow ? json_integer((json_int_t)caught.too_slow) : NULL, "ok",
        !found && !solution->compile_error, "compile_error", text_json(solution->compile_error), "note",
        text_json(solution->note), "counterexample", found ? counterexample_json(found) : NULL);
}
