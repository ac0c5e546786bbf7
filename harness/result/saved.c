#include "harness/result/saved.h"

#include <math.h>

#include "harness/base/files.h"
#include "harness/base/verdict.h"
#include "harness/result/keys.h"

/* The densest result, a route with no spaces, takes under 30 times its size. */
enum { SMALL_TREE = 16 << 20, MOST_GROWTH = 32 };

typedef enum {
    TEXT,
    TEXTS,
    AMOUNT,
    NUMBER,
    WHOLE,
    FLAG,
    VERDICT,
    SAMPLES,
    SHARD,
    OBJECT,
    OBJECTS,
    NOTHING
} Kind;

static const char *const KIND_NAMES[] = {
    [TEXT] = "a string",
    [TEXTS] = "a list of strings",
    [AMOUNT] = "a number from 0 to 1e15",
    [NUMBER] = "a number",
    [WHOLE] = "a whole number from 0 to 1e15",
    [FLAG] = "true or false",
    [VERDICT] = "a verdict, such as \"AC\"",
    [SAMPLES] = "a list of times",
    [SHARD] = "[I, N], with I from 1 to N and N up to 10000",
    [OBJECT] = "an object",
    [OBJECTS] = "a list of objects",
    [NOTHING] = "null",
};

/* Fields that are not listed are kept and ignored, so a later version may add some. */
typedef struct Field {
    Key key;
    Kind kind;
    bool optional;              /* it may be missing or null */
    const struct Field *inside; /* ended by {0} */
} Field;

/* clang-format off */
#define NEEDED(name, ...) {.key = KEY_##name, .kind = __VA_ARGS__}
#define OPTIONAL(name, ...) {.key = KEY_##name, .optional = true, .kind = __VA_ARGS__}

static const Field DIFFERENCE[] = {NEEDED(answer, WHOLE), NEEDED(output, WHOLE), {0}};
static const Field FAILURE[] = {
    OPTIONAL(message, TEXT), OPTIONAL(input, TEXT), OPTIONAL(answer, TEXT), OPTIONAL(output, TEXT),
    OPTIONAL(input_file, TEXT), OPTIONAL(printed, TEXT), OPTIONAL(difference, OBJECT, .inside = DIFFERENCE), {0}};
static const Field CASE[] = {
    NEEDED(name, TEXT), NEEDED(group, TEXT), NEEDED(index, WHOLE), NEEDED(verdict, VERDICT),
    OPTIONAL(score, NUMBER), NEEDED(cpu_ms, AMOUNT), NEEDED(wall_ms, AMOUNT), NEEDED(memory_kib, AMOUNT),
    OPTIONAL(call_ms, AMOUNT), OPTIONAL(failure, OBJECT, .inside = FAILURE), OPTIONAL(output, TEXT),
    OPTIONAL(printed, TEXT), OPTIONAL(exchange, TEXT), {0}};
static const Field GROUP[] = {
    NEEDED(name, TEXT), NEEDED(verdict, VERDICT), OPTIONAL(expected, TEXT), OPTIONAL(score, NUMBER),
    OPTIONAL(max_score, NUMBER), OPTIONAL(scoring, OBJECT), OPTIONAL(case_count, WHOLE), {0}};
static const Field RUN[] = {
    NEEDED(problem, TEXT), NEEDED(solution, TEXT), NEEDED(verdict, VERDICT), OPTIONAL(expected, TEXT),
    NEEDED(as_expected, FLAG), OPTIONAL(score, NUMBER), OPTIONAL(max_score, NUMBER),
    OPTIONAL(only_examples, FLAG), OPTIONAL(compile_error, TEXT), NEEDED(groups, OBJECTS, .inside = GROUP),
    NEEDED(cases, OBJECTS, .inside = CASE), OPTIONAL(spelling, OBJECT), {0}};
static const Field UNGRADED[] = {
    NEEDED(solution, TEXT), NEEDED(message, TEXT), NEEDED(judge_error, FLAG), {0}};
static const Field JUDGE[] = {
    OPTIONAL(shard, SHARD), NEEDED(plan, TEXT), NEEDED(keep_going, FLAG), NEEDED(case_count, WHOLE),
    NEEDED(runs, OBJECTS, .inside = RUN), OPTIONAL(ungraded, OBJECTS, .inside = UNGRADED), {0}};

static const Field TIMED[] = {
    NEEDED(problem, TEXT), NEEDED(board, TEXT), NEEDED(index, WHOLE), NEEDED(solution, TEXT),
    NEEDED(verdict, VERDICT), OPTIONAL(family, TEXT), OPTIONAL(cells, WHOLE),
    OPTIONAL(failed, FLAG), OPTIONAL(process_ms, SAMPLES), OPTIONAL(solve_ms, SAMPLES),
    OPTIONAL(cpu_ms, AMOUNT), OPTIONAL(memory_kib, AMOUNT), OPTIONAL(size, WHOLE), OPTIONAL(instead_of, TEXT),
    OPTIONAL(is_new, FLAG), OPTIONAL(instructions, WHOLE), OPTIONAL(solve_instructions, WHOLE),
    OPTIONAL(by_input, OBJECT), {0}};
static const Field COMPARISON[] = {
    NEEDED(problem, TEXT), NEEDED(board, TEXT), NEEDED(index, WHOLE), NEEDED(solution, TEXT),
    NEEDED(baseline, TEXT), NEEDED(measure, TEXT), NEEDED(ratio, NUMBER), NEEDED(low, NUMBER),
    NEEDED(high, NUMBER), NEEDED(verdict, TEXT), OPTIONAL(gate, TEXT), OPTIONAL(rounds, WHOLE),
    OPTIONAL(busy_rounds, WHOLE), {0}};
static const Field CHANGE[] = {
    NEEDED(solution, TEXT), NEEDED(before, OBJECT), NEEDED(after, OBJECT), NEEDED(ratio, NUMBER), {0}};
static const Field BENCH[] = {
    OPTIONAL(shard, SHARD), NEEDED(plan, TEXT), NEEDED(machine, OBJECT), OPTIONAL(max_slowdown, AMOUNT),
    NEEDED(results, OBJECTS, .inside = TIMED), NEEDED(comparisons, OBJECTS, .inside = COMPARISON),
    OPTIONAL(unsure_fails, FLAG), OPTIONAL(base, TEXT), OPTIONAL(changes, OBJECTS, .inside = CHANGE), {0}};

static const Field ANSWER[] = {
    NEEDED(solution, TEXT), OPTIONAL(verdict, VERDICT), OPTIONAL(output, TEXT), OPTIONAL(message, TEXT),
    OPTIONAL(alone, FLAG), OPTIONAL(spelling, OBJECT), {0}};
static const Field FAILED_INPUT[] = {
    NEEDED(verdict, VERDICT), NEEDED(input, TEXT), OPTIONAL(answer, TEXT), OPTIONAL(output, TEXT),
    OPTIONAL(message, TEXT), OPTIONAL(printed, TEXT), OPTIONAL(minimal, FLAG), OPTIONAL(shrunk, TEXT),
    OPTIONAL(example, TEXT), OPTIONAL(size, NUMBER), OPTIONAL(answers, OBJECTS, .inside = ANSWER),
    OPTIONAL(input_file, TEXT), OPTIONAL(spelling, OBJECT), {0}};
static const Field LIMITS[] = {
    OPTIONAL(guessed, TEXTS), OPTIONAL(unread, TEXTS), OPTIONAL(size_name, TEXT), OPTIONAL(largest, NUMBER),
    OPTIONAL(largest_tried, NUMBER), OPTIONAL(file, TEXT), {0}};
static const Field PASSED_OVER[] = {NEEDED(reason, TEXT), OPTIONAL(solution, TEXT), NEEDED(count, WHOLE), {0}};
static const Field TIMING[] = {NEEDED(size, NUMBER), NEEDED(cpu_ms, AMOUNT), {0}};
static const Field GROWTH[] = {
    OPTIONAL(exponent, NUMBER), OPTIONAL(doubles_every, NUMBER), NEEDED(passes, NUMBER), NEEDED(seconds, AMOUNT),
    NEEDED(timings, OBJECTS, .inside = TIMING), {0}};
static const Field LOAD_FAILURE[] = {
    NEEDED(verdict, VERDICT), OPTIONAL(message, TEXT), OPTIONAL(printed, TEXT), {0}};
static const Field STRESS[] = {
    OPTIONAL(shard, NOTHING), NEEDED(solution, TEXT), OPTIONAL(puzzle, TEXT), NEEDED(ok, FLAG),
    NEEDED(seed, NUMBER), NEEDED(tried, WHOLE), NEEDED(seconds, AMOUNT), OPTIONAL(too_slow_from, WHOLE),
    OPTIONAL(by_checker, FLAG), OPTIONAL(compile_error, TEXT), OPTIONAL(note, TEXT),
    OPTIONAL(counterexample, OBJECT, .inside = FAILED_INPUT),
    OPTIONAL(also_slow, OBJECT, .inside = FAILED_INPUT),
    OPTIONAL(solutions, TEXTS), OPTIONAL(reference, TEXT), OPTIONAL(parameters, TEXTS), OPTIONAL(keep, TEXT),
    OPTIONAL(inputs, OBJECT, .inside = LIMITS), OPTIONAL(passed_over, OBJECTS, .inside = PASSED_OVER),
    OPTIONAL(growth, OBJECT, .inside = GROWTH),
    OPTIONAL(load_failure, OBJECT, .inside = LOAD_FAILURE), {0}};

static const Field CHECK[] = {NEEDED(subject, TEXT), NEEDED(status, TEXT), NEEDED(message, TEXT), {0}};
static const Field CHECKED[] = {
    OPTIONAL(inputs, WHOLE), OPTIONAL(answers, WHOLE), OPTIONAL(submissions, WHOLE), {0}};
static const Field VERIFIED[] = {
    NEEDED(problem, TEXT), NEEDED(checks, OBJECTS, .inside = CHECK),
    OPTIONAL(checked, OBJECT, .inside = CHECKED), {0}};
static const Field VERIFY[] = {
    OPTIONAL(shard, NOTHING), NEEDED(ok, FLAG), NEEDED(problems, OBJECTS, .inside = VERIFIED), {0}};

static const Field ANY[] = {NEEDED(command, TEXT), OPTIONAL(shard, NOTHING), {0}};
/* clang-format on */

static bool within(const json_t *value, double least, double most)
{
    return json_is_number(value) && json_number_value(value) >= least && json_number_value(value) <= most;
}

static bool is_kind(const json_t *value, Kind kind);

static bool all_are(const json_t *list, Kind kind)
{
    for (size_t i = 0; i < json_array_size(list); i++)
        if (!is_kind(json_array_get(list, i), kind))
            return false;
    return json_is_array(list);
}

static bool is_kind(const json_t *value, Kind kind)
{
    Verdict verdict;
    switch (kind) {
    case TEXT:
        return json_is_string(value);
    case TEXTS:
        return all_are(value, TEXT);
    case AMOUNT:
        return within(value, 0, 1e15);
    case NUMBER:
        return json_is_number(value);
    case WHOLE:
        return within(value, 0, 1e15) && fmod(json_number_value(value), 1) == 0;
    case FLAG:
        return json_is_boolean(value);
    case VERDICT:
        return verdict_parse(json_string_value(value), &verdict) &&
               json_string_length(value) == strlen(verdict_name(verdict));
    case SAMPLES:
        return all_are(value, AMOUNT);
    case SHARD:
        return json_array_size(value) == 2 && all_are(value, WHOLE) &&
               within(json_array_get(value, 1), 1, 10000) &&
               within(json_array_get(value, 0), 1, json_number_value(json_array_get(value, 1)));
    case OBJECT:
        return json_is_object(value);
    case OBJECTS:
        return all_are(value, OBJECT);
    case NOTHING:
        break;
    }
    return false;
}

/* The message is built on the way out, as a path such as runs[0].cases[3].verdict. */
static bool check_fields(const json_t *object, const Field *fields, GError **error)
{
    for (const Field *field = fields; field && field->key; field++) {
        const char *name = key_name(field->key);
        const json_t *value = field_get(object, name);
        if (field->optional && !field_set(object, name))
            continue;
        if (!is_kind(value, field->kind))
            return fault_input(error, "%s %s %s", name, value ? "must be" : "is missing: it must be",
                               KIND_NAMES[field->kind]);
        if (field->kind == OBJECT && !check_fields(value, field->inside, error)) {
            g_prefix_error(error, "%s.", name);
            return false;
        }
        for (size_t i = 0; i < json_array_size(value); i++)
            if (!check_fields(json_array_get(value, i), field->inside, error)) {
                g_prefix_error(error, "%s[%zu].", name, i);
                return false;
            }
    }
    return true;
}

static bool check_result(const json_t *result, GError **error)
{
    double format = field_number(result, "format");
    if (format > 1)
        return fault_input(error, "it has format %g, from a later gridjudge; this one reads format 1",
                           format);
    if (format != 1)
        return fault_input(error, "it is not a result: those that --json writes have \"format\": 1");
    const char *command = field_text(result, "command");
    const Field *fields = g_str_equal(command, "judge")    ? JUDGE
                          : g_str_equal(command, "bench")  ? BENCH
                          : g_str_equal(command, "stress") ? STRESS
                          : g_str_equal(command, "verify") ? VERIFY
                                                           : ANY;
    return check_fields(result, fields, error);
}

/* About how many bytes the text would take as a tree. An empty object costs eighty times its text. */
static size_t tree_bytes(const char *text, size_t length)
{
    size_t bytes = 0;
    bool quoted = false;
    for (size_t at = 0; at < length; at++) {
        char byte = text[at];
        at += quoted && byte == '\\';
        quoted ^= byte == '"';
        bytes += quoted        ? 0
                 : byte == '{' ? 480
                 : byte == '[' ? 110
                 : byte == ':' ? 130
                 : byte == ',' ? 40
                 : byte == '"' ? 30
                               : 0;
    }
    return bytes;
}

json_t *saved_parse(GBytes *text, const char *name, GError **error)
{
    size_t length;
    const char *bytes = g_bytes_get_data(text, &length);
    if (length >= 2 && memchr(bytes, 0, MIN(length, 4)))
        return fault_input(error, "%s is UTF-16 or not text at all; save it as UTF-8, as --json FILE does",
                           name);
    if (tree_bytes(bytes, length) > SMALL_TREE + MOST_GROWTH * length)
        return fault_input(error, "%s is not a result: it holds little but brackets", name);
    size_t mark = length >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    json_error_t cause;
    g_autoptr(json_t) result = json_loadb(length ? bytes + mark : "", length - mark,
                                          JSON_ALLOW_NUL | JSON_REJECT_DUPLICATES, &cause);
    if (!result && (!*cause.text || json_error_code(&cause) == json_error_out_of_memory))
        fault_judge(error, "out of memory while reading %s", name);
    else if (!result)
        fault_input(error, "%s:%d:%d: not a result in JSON: %s", name, cause.line, cause.column, cause.text);
    else if (check_result(result, error))
        return g_steal_pointer(&result);
    else
        g_prefix_error(error, "%s: ", name);
    return NULL;
}

json_t *saved_load(const char *path, GError **error)
{
    g_autoptr(GBytes) text = file_read(path, (size_t)SAVED_MOST_MIB << 20, error);
    return text ? saved_parse(text, strcmp(path, "-") ? path : "standard input", error) : NULL;
}
