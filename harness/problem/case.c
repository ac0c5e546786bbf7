/* What a case's two files hold, as solutions and checkers get it. */
#include "harness/base/boards.h"
#include "harness/base/files.h"
#include "harness/problem/function.h"
#include "harness/problem/generated.h"

/* A JSON tree takes some 40 times the memory of its text. */
enum { MOST_JSON_BYTES = 32 << 20 };

typedef struct {
    const char *name, *start, *at, *end;
} Values;

/* The text without what Windows editors add: a BOM, and a CR before each LF. */
static GBytes *as_unix_text(GBytes *text)
{
    size_t length;
    const char *bytes = g_bytes_get_data(text, &length);
    size_t start = length >= 3 && !memcmp(bytes, "\xef\xbb\xbf", 3) ? 3 : 0;
    if (!length || (!start && !memchr(bytes, '\r', length)))
        return g_bytes_ref(text);
    GString *clean = g_string_sized_new(length);
    for (size_t i = start; i < length; i++)
        if (bytes[i] != '\r' || i + 1 == length || bytes[i + 1] != '\n')
            g_string_append_c(clean, bytes[i]);
    return g_string_free_to_bytes(clean);
}

/* Where every space counts, the package's bytes are taken as they are. */
static GBytes *read_case_file(const Case *test, const char *path, GError **error)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        fault_input(error, "%s is not a regular file", path);
        return NULL;
    }
    g_autoptr(GBytes) text = file_read(path, CASE_MOST_BYTES, error);
    if (!text || (test->validator_arguments &&
                  g_strv_contains((const char *const *)test->validator_arguments, "space_change_sensitive")))
        return g_steal_pointer(&text);
    const char *bytes = g_bytes_get_data(text, NULL);
    if (g_bytes_get_size(text) >= 4 && g_str_has_prefix(bytes, "\xff\xfe") && !bytes[3]) {
        fault_input(error, "%s is saved as UTF-16; save it as UTF-8", path);
        return NULL;
    }
    return as_unix_text(text);
}

static bool values_open(Values *values, GBytes *text, const char *name, GError **error)
{
    size_t length = g_bytes_get_size(text);
    const char *start = length ? g_bytes_get_data(text, NULL) : "";
    *values = (Values){name, start, start, start + length};
    return length <= MOST_JSON_BYTES ||
           fault_input(error, "%s is over %d MiB of JSON", name, MOST_JSON_BYTES >> 20);
}

static bool values_ended(Values *values)
{
    while (values->at < values->end && g_ascii_isspace(*values->at))
        values->at++;
    return values->at == values->end;
}

static int values_line(const Values *values)
{
    int line = 1;
    for (const char *byte = values->start; byte < values->at; byte++)
        line += *byte == '\n';
    return line;
}

/* A value usually has a line to itself, but may take several. */
static json_t *values_next(Values *values, Type type, const char *what, GError **error)
{
    if (values_ended(values)) {
        fault_input(error, "%s: the value of %s is missing; the file holds one JSON value a line",
                    values->name, what);
        return NULL;
    }
    json_error_t cause;
    g_autoptr(json_t) value =
        json_loadb(values->at, values->end - values->at, JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &cause);
    if (!value) {
        fault_input(error, "%s:%d:%d: %s is not JSON: %s", values->name, values_line(values) + cause.line - 1,
                    cause.column, what, cause.text);
        return NULL;
    }
    json_t *fitted = value_as(type, value, what, error);
    if (!fitted)
        g_prefix_error(error, "%s:%d: ", values->name, values_line(values));
    values->at += cause.position;
    return fitted;
}

static bool values_close(Values *values, size_t count, GError **error)
{
    return values_ended(values) ||
           fault_input(error, "%s:%d: more follows, where %zu JSON value%s expected", values->name,
                       values_line(values), count, count == 1 ? " was" : "s were");
}

GBytes *problem_arguments(const Problem *problem, GBytes *input, const char *name, GError **error)
{
    if (problem->puzzle) {
        g_autoptr(Board) board = board_from_bytes(problem->puzzle, input, name, error);
        return board ? board_text(problem->puzzle, board, BOARD_JSON) : NULL;
    }
    const Signature *signature = problem->signature;
    g_autoptr(GBytes) text = as_unix_text(input);
    if (!signature)
        return g_steal_pointer(&text);
    Values values;
    g_autoptr(GString) lines = g_string_new(NULL);
    if (!values_open(&values, text, name, error))
        return NULL;
    for (size_t i = 0; i < signature->count; i++) {
        g_autoptr(json_t) value =
            values_next(&values, signature->parameters[i].type, signature->parameters[i].name, error);
        if (!value)
            return NULL;
        g_autofree char *line = json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT);
        g_string_append_c(g_string_append(lines, line), '\n');
    }
    return values_close(&values, signature->count, error) ? g_string_free_to_bytes(g_steal_pointer(&lines))
                                                          : NULL;
}

GBytes *case_input(const Problem *problem, const Case *test, GError **error)
{
    return test->recipe ? generated_input(problem, test, error)
                        : read_case_file(test, test->input_path, error);
}

/* An answer that is not of the function's type is the problem's mistake, and must not fail a solution. */
static bool check_answer(const Signature *signature, GBytes *answer, const char *path, GError **error)
{
    Values values;
    g_autoptr(json_t) value = values_open(&values, answer, path, error)
                                  ? values_next(&values, signature->returns, "the answer", error)
                                  : NULL;
    return value && values_close(&values, 1, error);
}

GBytes *case_answer(const Problem *problem, const Case *test, GError **error)
{
    if (test->recipe) {
        g_autofree char *value = json_dumps(json_object_get(test->recipe, "answer"), JSON_ENCODE_ANY);
        return g_string_free_to_bytes(g_string_append_c(g_string_new(value), '\n'));
    }
    g_autoptr(GBytes) answer = read_case_file(test, test->answer_path, error);
    if (answer && problem->signature && !problem->validators &&
        !check_answer(problem->signature, answer, test->answer_path, error))
        return NULL;
    return g_steal_pointer(&answer);
}
