#include "harness/result/saved.h"

#include <math.h>

#include "harness/base/files.h"
#include "harness/base/verdict.h"

/* The densest result, a route with no spaces, takes under 30 times its size. */
enum { SMALL_TREE = 16 << 20, MOST_GROWTH = 32 };

typedef enum { TEXT, AMOUNT, NUMBER, PLACE, FLAG, VERDICT, SAMPLES, SHARD, OBJECT, OBJECTS, NOTHING } Kind;

static const char *const KIND_NAMES[] = {
    [TEXT] = "a string",
    [AMOUNT] = "a number from 0 to 1e15",
    [NUMBER] = "a number",
    [PLACE] = "a whole number from 0 to 1e15",
    [FLAG] = "true or false",
    [VERDICT] = "a verdict, such as \"AC\"",
    [SAMPLES] = "a list of times",
    [SHARD] = "[I, N], with I from 1 to N and N up to 10000",
    [OBJECT] = "an object",
    [OBJECTS] = "a list of objects",
    [NOTHING] = "null",
};

typedef enum { NEEDED, OPTIONAL } Presence;

/* Fields that are not listed are kept and ignored, so a later version may add some. */
typedef struct Field {
    const char *key;
    Kind kind;
    Presence presence;
    const struct Field *inside; /* ended by {0} */
} Field;

/* clang-format off */
static const Field DIFFERENCE[] = {{"answer", PLACE}, {"output", PLACE}, {0}};
static const Field FAILURE[] = {
    {"message", TEXT, OPTIONAL}, {"input", TEXT, OPTIONAL}, {"answer", TEXT, OPTIONAL},
    {"output", TEXT, OPTIONAL}, {"printed", TEXT, OPTIONAL}, {"difference", OBJECT, OPTIONAL, DIFFERENCE}, {0}};
static const Field CASE[] = {
    {"name", TEXT}, {"group", TEXT}, {"index", PLACE}, {"verdict", VERDICT}, {"score", NUMBER, OPTIONAL},
    {"cpu_ms", AMOUNT}, {"wall_ms", AMOUNT}, {"memory_kib", AMOUNT}, {"call_ms", AMOUNT, OPTIONAL},
    {"failure", OBJECT, OPTIONAL, FAILURE}, {0}};
static const Field GROUP[] = {
    {"name", TEXT}, {"verdict", VERDICT}, {"expected", TEXT, OPTIONAL}, {"score", NUMBER, OPTIONAL},
    {"max_score", NUMBER, OPTIONAL}, {"scoring", OBJECT, OPTIONAL}, {"case_count", PLACE, OPTIONAL}, {0}};
static const Field RUN[] = {
    {"problem", TEXT}, {"solution", TEXT}, {"verdict", VERDICT}, {"expected", TEXT, OPTIONAL},
    {"as_expected", FLAG}, {"score", NUMBER, OPTIONAL}, {"max_score", NUMBER, OPTIONAL},
    {"compile_error", TEXT, OPTIONAL}, {"groups", OBJECTS, NEEDED, GROUP}, {"cases", OBJECTS, NEEDED, CASE}, {0}};
static const Field UNGRADED[] = {{"solution", TEXT}, {"message", TEXT}, {"judge_error", FLAG}, {0}};
static const Field JUDGE[] = {
    {"shard", SHARD, OPTIONAL}, {"plan", TEXT}, {"keep_going", FLAG}, {"case_count", PLACE},
    {"runs", OBJECTS, NEEDED, RUN}, {"ungraded", OBJECTS, OPTIONAL, UNGRADED}, {0}};

static const Field TIMED[] = {
    {"problem", TEXT}, {"board", TEXT}, {"index", PLACE}, {"solution", TEXT}, {"verdict", VERDICT},
    {"family", TEXT, OPTIONAL}, {"cells", PLACE, OPTIONAL}, {"size", TEXT, OPTIONAL}, {"failed", FLAG, OPTIONAL},
    {"process_ms", SAMPLES, OPTIONAL}, {"solve_ms", SAMPLES, OPTIONAL},
    {"cpu_ms", AMOUNT, OPTIONAL}, {"memory_kib", AMOUNT, OPTIONAL}, {0}};
static const Field COMPARISON[] = {
    {"problem", TEXT}, {"board", TEXT}, {"index", PLACE}, {"solution", TEXT}, {"baseline", TEXT},
    {"measure", TEXT}, {"ratio", NUMBER}, {"low", NUMBER}, {"high", NUMBER}, {"verdict", TEXT},
    {"gate", TEXT, OPTIONAL}, {"namesake", FLAG, OPTIONAL}, {0}};
static const Field BENCH[] = {
    {"shard", SHARD, OPTIONAL}, {"plan", TEXT}, {"machine", OBJECT}, {"max_slowdown", AMOUNT, OPTIONAL},
    {"results", OBJECTS, NEEDED, TIMED}, {"comparisons", OBJECTS, NEEDED, COMPARISON}, {0}};

static const Field FAILED_INPUT[] = {
    {"verdict", VERDICT}, {"input", TEXT}, {"answer", TEXT, OPTIONAL}, {"output", TEXT, OPTIONAL},
    {"message", TEXT, OPTIONAL}, {"printed", TEXT, OPTIONAL}, {"minimal", FLAG, OPTIONAL}, {0}};
static const Field LOAD_FAILURE[] = {{"verdict", VERDICT}, {"message", TEXT, OPTIONAL}, {"printed", TEXT, OPTIONAL}, {0}};
static const Field STRESS[] = {
    {"shard", NOTHING, OPTIONAL}, {"solution", TEXT}, {"puzzle", TEXT, OPTIONAL}, {"ok", FLAG}, {"seed", NUMBER},
    {"tried", PLACE}, {"seconds", AMOUNT}, {"too_slow_from", PLACE, OPTIONAL}, {"by_checker", FLAG, OPTIONAL},
    {"compile_error", TEXT, OPTIONAL}, {"note", TEXT, OPTIONAL}, {"counterexample", OBJECT, OPTIONAL, FAILED_INPUT},
    {"also_slow", OBJECT, OPTIONAL, FAILED_INPUT}, {"load_failure", OBJECT, OPTIONAL, LOAD_FAILURE}, {0}};

static const Field CHECK[] = {{"subject", TEXT}, {"status", TEXT}, {"message", TEXT}, {0}};
static const Field CHECKED[] = {{"inputs", PLACE, OPTIONAL}, {"answers", PLACE, OPTIONAL}, {"submissions", PLACE, OPTIONAL}, {0}};
static const Field VERIFIED[] = {
    {"problem", TEXT}, {"checks", OBJECTS, NEEDED, CHECK}, {"checked", OBJECT, OPTIONAL, CHECKED}, {0}};
static const Field VERIFY[] = {{"shard", NOTHING, OPTIONAL}, {"ok", FLAG}, {"problems", OBJECTS, NEEDED, VERIFIED}, {0}};

static const Field ANY[] = {{"command", TEXT}, {"shard", NOTHING, OPTIONAL}, {0}};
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
    case AMOUNT:
        return within(value, 0, 1e15);
    case NUMBER:
        return json_is_number(value);
    case PLACE:
        return within(value, 0, 1e15) && fmod(json_number_value(value), 1) == 0;
    case FLAG:
        return json_is_boolean(value);
    case VERDICT:
        return verdict_parse(json_string_value(value), &verdict) &&
               json_string_length(value) == strlen(verdict_name(verdict));
    case SAMPLES:
        return all_are(value, AMOUNT);
    case SHARD:
        return json_array_size(value) == 2 && all_are(value, PLACE) &&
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
static bool check(const json_t *object, const Field *fields, GError **error)
{
    for (const Field *field = fields; field && field->key; field++) {
        const json_t *value = json_object_get(object, field->key);
        if (field->presence == OPTIONAL && !field_set(object, field->key))
            continue;
        if (!is_kind(value, field->kind))
            return fault_input(error, "%s %s %s", field->key, value ? "must be" : "is missing: it must be",
                               KIND_NAMES[field->kind]);
        if (field->kind == OBJECT && !check(value, field->inside, error)) {
            g_prefix_error(error, "%s.", field->key);
            return false;
        }
        for (size_t i = 0; i < json_array_size(value); i++)
            if (!check(json_array_get(value, i), field->inside, error)) {
                g_prefix_error(error, "%s[%zu].", field->key, i);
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
    return check(result,
                 field_is(result, "command", "judge")    ? JUDGE
                 : field_is(result, "command", "bench")  ? BENCH
                 : field_is(result, "command", "stress") ? STRESS
                 : field_is(result, "command", "verify") ? VERIFY
                                                         : ANY,
                 error);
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
    if (length >= 2 && memchr(bytes, 0, MIN(length, 4))) {
        fault_input(error, "%s is UTF-16 or not text at all; save it as UTF-8, as --json FILE does", name);
        return NULL;
    }
    if (tree_bytes(bytes, length) > SMALL_TREE + MOST_GROWTH * length) {
        fault_input(error, "%s is not a result: it holds little but brackets", name);
        return NULL;
    }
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
