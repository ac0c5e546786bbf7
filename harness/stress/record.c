#include "harness/stress/record.h"

#include "harness/base/paths.h"
#include "harness/base/text.h"

enum {
    SHOWN_BYTES = 4096,
    TYPED_BYTES = 120, /* of an input that can stand in a command */
};

static json_t *whole_text(GBytes *bytes)
{
    if (!bytes)
        return json_null();
    size_t length;
    const char *data = g_bytes_get_data(bytes, &length);
    g_autofree char *text = g_strndup(length ? data : "", length);
    return text_json(text);
}

static json_t *cut_text(GBytes *bytes)
{
    g_autofree char *text = text_cut(bytes, SHOWN_BYTES);
    return json_string(text);
}

static json_t *words_json(char *const *words)
{
    json_t *list = json_array();
    EACH_WORD (word, words)
        json_array_append_new(list, text_json(word));
    return list;
}

static json_t *name_json(const Program *program)
{
    return text_json(program ? program->name : NULL);
}

static json_t *output_json(const Reply *reply)
{
    return reply->verdict == AC || reply->verdict == WA ? whole_text(reply->output) : cut_text(reply->output);
}

static json_t *answers_json(const Attempt *attempt, const GPtrArray *solutions)
{
    json_t *answers = json_array();
    for (size_t i = 0; i < attempt->count; i++) {
        const Reply *reply = &attempt->replies[i];
        bool unruled = reply->verdict == AC && !attempt->answer;
        const Program *solution = solutions->pdata[i];
        json_array_append_new(answers, json_pack("{so sO* ss? so so sb}", "solution", name_json(solution),
                                                 "spelling", solution->spelling, "verdict",
                                                 unruled ? NULL : verdict_name(reply->verdict), "output",
                                                 output_json(reply), "message", text_json(reply->message),
                                                 "alone", attempt_stands_alone(attempt, i)));
    }
    return answers;
}

static json_t *size_json(Inputs inputs, size_t rows)
{
    return inputs.size_name && rows ? json_integer((json_int_t)rows) : json_null();
}

static json_t *counterexample_json(const Attempt *attempt, const GPtrArray *solutions)
{
    const Reply *reply = attempt_reply(attempt);
    const Input *input = attempt->input;
    const Program *solution = solutions->pdata[attempt->who];
    g_autofree char *file =
        g_bytes_get_size(attempt->text) > TYPED_BYTES ? path_keep_input(attempt->text) : NULL;
    return json_pack("{ss so sO* so so so so so sb ss? so so so?}", "verdict", verdict_name(attempt->verdict),
                     "input_file", text_json(file), "spelling", solution->spelling, "input",
                     whole_text(attempt->text), "answer", whole_text(attempt->answer), "output",
                     output_json(reply), "message", text_json(reply->message), "printed",
                     cut_text(reply->printed), "minimal", attempt->minimal, "shrunk",
                     attempt->minimal ? input->inputs.minimal : NULL, "example",
                     text_json(attempt->example ? attempt->example->name : NULL), "size",
                     size_json(input->inputs, input->shape.rows), "answers",
                     attempt->count > 1 ? answers_json(attempt, solutions) : NULL);
}

static json_t *load_failure_json(const Reply *reply)
{
    return json_pack("{ss so so}", "verdict", verdict_name(reply->verdict), "message",
                     text_json(reply->message), "printed", cut_text(reply->printed));
}

static json_t *growth_json(const Growth *growth, double time_limit)
{
    json_t *timings = json_array();
    for (guint i = 0; i < growth->timings->len; i++) {
        Timing timing = g_array_index(growth->timings, Timing, i);
        json_array_append_new(timings, json_pack("{sI sf}", "size", (json_int_t)timing.size, "cpu_ms",
                                                 1000 * (growth->start + timing.seconds)));
    }
    return json_pack("{ss sf sI sf so}", "family", growth->family,
                     growth->exponential ? "doubles_every" : "exponent", growth->rate, "passes",
                     (json_int_t)MAX(growth_size_at(growth, time_limit), 0), "seconds", time_limit, "timings",
                     timings);
}

static json_t *passed_over_json(const GArray *passed_over)
{
    static const char *const REASONS[] = {[ILLEGAL] = "illegal", [CRASHED] = "crash", [TOO_SLOW] = "slow"};
    json_t *list = json_array();
    for (guint i = 0; i < passed_over->len; i++) {
        PassedOver each = g_array_index(passed_over, PassedOver, i);
        json_array_append_new(list, json_pack("{ss so sI}", "reason", REASONS[each.excuse], "solution",
                                              name_json(each.excused), "count", (json_int_t)each.count));
    }
    return list;
}

static json_t *inputs_json(const Problem *problem, const StressOptions *options, const Findings *findings)
{
    g_autofree char *file = g_build_filename(options->problem, INPUTS_FILE, NULL);
    bool written = g_file_test(file, G_FILE_TEST_EXISTS);
    Inputs inputs = problem->inputs;
    return json_pack("{so so so so so so}", "file", text_json(written ? file : NULL), "guessed",
                     words_json(inputs.guessed), "unread", words_json(inputs.unread), "size_name",
                     text_json(inputs.size_name), "largest", size_json(inputs, inputs.largest.rows),
                     "largest_tried", size_json(inputs, findings->largest));
}

static json_t *parameters_json(const Signature *signature)
{
    json_t *names = json_array();
    for (size_t i = 0; i < signature->count; i++)
        json_array_append_new(names, json_string(signature->parameters[i].name));
    return names;
}

static void add_word(GString *command, char *word)
{
    g_string_append_printf(command, " %s", word);
    g_free(word);
}

/* The command that stores the input as a case. It reads the saved file, or else a short input from printf. */
static json_t *keep_json(const StressOptions *options, GBytes *input, const char *file)
{
    g_autoptr(GString) command = g_string_new("");
    bool saved = options->save && !g_str_equal(options->save, "-");
    size_t length;
    const char *bytes = g_bytes_get_data(input, &length);
    bool typed = !saved && length && length <= TYPED_BYTES;
    if (typed) {
        g_autofree char *text = g_strndup(bytes, length - (bytes[length - 1] == '\n'));
        g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
        g_string_append(command, "printf '%s\\n'");
        EACH_WORD (line, lines)
            add_word(command, text_shell_word(line));
        g_string_append(command, " | ");
    }
    g_string_append(command, "gridjudge add");
    add_word(command, text_shell_path(options->problem));
    g_string_append(command, " --input");
    add_word(command, text_shell_word(saved ? options->save : typed ? "-" : file ? file : "FILE"));
    g_string_append(command, " --reference");
    add_word(command, text_shell_word(options->context.reference ? options->context.reference : "SOLUTION"));
    return text_json(command->str);
}

/* The one that the result is about: that does not compile, or else that failed, or else the first. */
static const Program *subject_of(const GPtrArray *solutions, const Attempt *found)
{
    EACH_ITEM (const Program, solution, solutions)
        if (solution->compile_error)
            return solution;
    return solutions->pdata[found ? found->who : 0];
}

static void add_finds(json_t *result, const Context *context, const GPtrArray *solutions,
                      const StressOptions *options, const Findings *findings)
{
    const Attempt *found = findings->counterexample, *slow = findings->also_slow;
    bool loading = found && attempt_reply(found)->loading, has_input = found && !loading;
    bool keeps = has_input && !found->example && !context->problem->puzzle;
    double time_limit = context_limits(context, NULL).seconds;
    json_t *counterexample = has_input ? counterexample_json(found, solutions) : NULL;
    const char *file = json_string_value(json_object_get(counterexample, "input_file"));
    json_object_update_new(result,
                           json_pack("{so? so? so? so? so?}", "counterexample", counterexample, "also_slow",
                                     slow ? counterexample_json(slow, solutions) : NULL, "load_failure",
                                     loading ? load_failure_json(attempt_reply(found)) : NULL, "growth",
                                     findings->growth ? growth_json(findings->growth, time_limit) : NULL,
                                     "keep", keeps ? keep_json(options, found->text, file) : NULL));
}

json_t *record_findings(const Context *context, const GPtrArray *solutions, const StressOptions *options,
                        const Findings *findings)
{
    const Problem *problem = context->problem;
    const Attempt *found = findings->counterexample;
    const Program *subject = subject_of(solutions, found);
    json_t *result = json_pack(
        "{si ss so ss? so so so so so? so? sI sf sI so so? sb so so so sb}", "format", 1, "command", "stress",
        "problem", text_json(problem->name), "puzzle", problem->puzzle ? puzzle_name(problem->puzzle) : NULL,
        "solution", name_json(subject), "solutions", words_json(options->solutions), "reference",
        text_json(context->reference ? context->reference->name
                  : problem->puzzle  ? "auto"
                                     : NULL),
        "generator", text_json(options->generator), "parameters",
        problem->signature ? parameters_json(problem->signature) : NULL, "inputs",
        problem->declared ? inputs_json(problem, options, findings) : NULL, "seed", (json_int_t)options->seed,
        "seconds", findings->seconds, "tried", (json_int_t)findings->tried, "passed_over",
        passed_over_json(findings->passed_over), "too_slow_from",
        findings->too_slow ? json_integer((json_int_t)findings->too_slow) : NULL, "ok",
        !found && !subject->compile_error, "compiler", text_json(subject->compiler), "compile_error",
        text_json(subject->compile_error), "note",
        text_json(subject->note || !found ? subject->note : attempt_reply(found)->note), "by_checker",
        options->context.check.testlib || problem->validators);
    add_finds(result, context, solutions, options, findings);
    return result;
}
