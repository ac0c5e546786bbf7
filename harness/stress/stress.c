#include "harness/stress/stress.h"

#include "harness/base/text.h"
#include "harness/input/generator.h"
#include "harness/stress/search.h"

enum { SHOWN_BYTES = 4096 };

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
                     whole_text(attempt->text), "answer", whole_text(attempt->answer), "output",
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
    bool has_inputs = problem->inputs.type->next || options->generator;
    if (!has_inputs || !(problem->puzzle || options->context.reference))
        return fault_input(
            error,
            "%s is not built in, so it needs --generator PROGRAM, which is given a seed and prints "
            "an input, and --reference SOLUTION, which answers it",
            problem->name);
    g_autoptr(Context) context = context_new(problem, options->context, error);
    if (!context || !context_prepare(context, error))
        return NULL;
    g_autoptr(Program) maker = NULL;
    if (options->generator) {
        maker = program_build(options->generator, &(BuildOptions){.package = true}, context->runner, error);
        if (!program_usable(maker, "generator", error))
            return NULL;
    }
    g_autoptr(Program) solution = context_build(context, options->solution, error);
    if (!solution)
        return NULL;
    Generator generator = {
        .program = maker, .limits = context_helper_limits(context), .inputs = problem->inputs};
    Inputs source = maker ? generator_inputs(&generator) : problem->inputs;
    Findings findings = {0};
    gint64 start = g_get_monotonic_time();
    if (!solution->compile_error && !search_run(context, solution, source, options, &findings, error))
        return NULL;
    g_autoptr(Attempt) found = findings.counterexample;
    g_autoptr(Attempt) slow = findings.also_slow;
    bool loads = !found || !found->reply.loading;
    *input = found && loads ? g_bytes_ref(found->text) : NULL;
    return json_pack(
        "{si ss so ss? so sI sf sI so? sb so so so so? so? so? sb}", "format", 1, "command", "stress",
        "problem", text_json(problem->name), "puzzle", problem->puzzle ? puzzle_name(problem->puzzle) : NULL,
        "solution", text_json(solution->name), "seed", (json_int_t)options->seed, "seconds",
        (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC, "tried", (json_int_t)findings.tried,
        "too_slow_from", findings.too_slow ? json_integer((json_int_t)findings.too_slow) : NULL, "ok",
        !found && !solution->compile_error, "compiler", text_json(solution->compiler), "compile_error",
        text_json(solution->compile_error), "note",
        text_json(solution->note || !found ? solution->note : found->reply.note), "counterexample",
        *input ? counterexample_json(found) : NULL, "also_slow", slow ? counterexample_json(slow) : NULL,
        "load_failure", loads ? NULL : load_failure_json(&found->reply), "by_checker",
        options->context.check.testlib || problem->validators);
}
