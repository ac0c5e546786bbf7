/* What a case's two files hold, as solutions and checkers get it. */
#include "harness/base/files.h"
#include "harness/input/plain.h"
#include "harness/input/values.h"
#include "harness/problem/generated.h"

/* Where every space counts, the package's bytes are taken as they are. */
static GBytes *read_case_file(const Case *test, const char *path, GError **error)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return fault_input(error, "%s is not a regular file", path);
    g_autoptr(GBytes) text = file_read(path, INPUT_MOST_BYTES, error);
    if (!text || (test->validator_arguments &&
                  g_strv_contains((const char *const *)test->validator_arguments, "space_change_sensitive")))
        return g_steal_pointer(&text);
    const char *bytes = g_bytes_get_data(text, NULL);
    if (g_bytes_get_size(text) >= 4 && g_str_has_prefix(bytes, "\xff\xfe") && !bytes[3])
        return fault_input(error, "%s is saved as UTF-16; save it as UTF-8", path);
    return as_unix_text(text);
}

bool case_is_example(const Case *test)
{
    return g_str_has_prefix(test->name, "sample");
}

GBytes *problem_arguments(const Problem *problem, GBytes *text, const char *name, GError **error)
{
    g_autoptr(Input) input = input_parse(problem->inputs, text, name, error);
    return input ? input_text(input, FORM_CASE) : NULL;
}

GBytes *case_input(const Problem *problem, const Case *test, GError **error)
{
    if (test->input)
        return g_bytes_ref(test->input);
    return test->recipe ? generated_input(problem, test, error)
                        : read_case_file(test, test->input_path, error);
}

/* An answer that is not of the function's type is the problem's mistake, and must not fail a solution. */
static bool check_answer(const Signature *signature, GBytes *answer, const char *path, GError **error)
{
    Parameter returned = {.name = "the answer", .type = signature->returns};
    g_autoptr(GBytes) value = values_read(&returned, 1, answer, path, error);
    return value;
}

GBytes *case_answer(const Problem *problem, const Case *test, GError **error)
{
    if (test->answer)
        return g_bytes_ref(test->answer);
    if (test->recipe) {
        g_autofree char *value = json_dumps(test->recipe->answer, JSON_ENCODE_ANY);
        return g_string_free_to_bytes(g_string_append_c(g_string_new(value), '\n'));
    }
    if (!test->answer_path) /* an interactor may need none */
        return g_bytes_new("", 0);
    g_autoptr(GBytes) answer = read_case_file(test, test->answer_path, error);
    if (answer && problem->signature && !problem->validators &&
        !check_answer(problem->signature, answer, test->answer_path, error))
        return NULL;
    return g_steal_pointer(&answer);
}
