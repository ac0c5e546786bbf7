/* Keeps a command from writing over the user's work, as it would if --json were taken for a switch. */
#include "harness/base/files.h"
#include "harness/base/regex.h"
#include "harness/cli/cli.h"
#include "harness/lang/executable.h"
#include "harness/lang/language.h"
#include "harness/problem/import/page.h"
#include "harness/run/allow.h"

/* Headers, and languages that people write whether or not they are set up here. */
static const char SOURCE[] =
    "(?i)\\.(?:[ch](?:c|h|pp|xx|\\+\\+)?|inc|java|py[23wx]?|ipynb|[cm]?[jt]s|kts?|go|cs|rb|rs|"
    "swift|scala|hs|ml|pas|php|pl|lua|dart|zig|sql|sh|"
    "r|jl|mm?|fs|vb|lisp|scm|rkt|clj|exs?|erl|f9[05]|groovy|nim|d|asm|s|cu|cr)$";
static const char SETTINGS[] =
    "/(?:(?:problem|function|gridjudge|inputs|languages|driver|submissions|test_group|testdata)"
    "\\.yaml|\\.timelimit|domjudge-problem\\.ini|problem\\.xml)$";
static const char PACKAGE_PART[] =
    "^(.*)/"
    "(?:data|submissions|include|(?:problem_)?statement|attachments|generators|graders|\\w+_validators?)/";
static const char POLYGON_PART[] = "^(.*)/(?:(?:pre)?tests|files|solutions|statements)/";

static bool exists(const char *stem, const char *ending)
{
    g_autofree char *path = g_strconcat(stem, ending, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

/* Also for files that do not exist yet. */
static bool same_path(const char *a, const char *b)
{
    g_autofree char *first = g_canonicalize_filename(a, NULL), *second = g_canonicalize_filename(b, NULL);
    return g_str_equal(first, second) || same_file(a, b);
}

static bool refers_to(const char *word, const char *path)
{
    bool may_be_name = !strpbrk(word, "./"); /* of a solver or a group, and no file at all */
    return (may_be_name ? same_file : same_path)(path, g_str_equal(word, "-") ? "/dev/stdin" : word);
}

static bool is_input(const char *path, const Option *options, char *const *operands)
{
    for (const Option *option = options; option->name; option++)
        EACH_WORD (value, option->given)
            if (!option->output && (option->list || value == option->last) && refers_to(value, path))
                return true;
    EACH_WORD (operand, operands)
        if (refers_to(operand, path))
            return true;
    return same_file(path, "/dev/stdin");
}

static bool is_case(const char *path)
{
    const char *extension = strrchr(path, '.');
    g_autofree char *stem = extension ? g_strndup(path, extension - path) : NULL;
    if (g_str_has_suffix(path, ".in"))
        return exists(stem, ".ans") || exists(stem, ".out");
    return regex_matches("\\.(?:ans|out|yaml)$", path) && exists(stem, ".in");
}

static bool is_in_package(const char *path)
{
    g_auto(GStrv) parts = g_regex_split_simple(PACKAGE_PART, path, G_REGEX_RAW, 0);
    g_autofree char *polygon = regex_find(POLYGON_PART, path);
    return (parts[1] && exists(parts[1], "/problem.yaml")) || (polygon && exists(polygon, "/problem.xml"));
}

/* What an existing file is, if that is nothing that a command writes; or NULL. */
static const char *kind_to_keep(const char *path)
{
    const GPtrArray *languages = languages_load(NULL);
    g_auto(GStrv) interpreter = executable_interpreter(path);
    if (regex_matches(SOURCE, path) || (languages && language_of(languages, path)) || interpreter)
        return "a source file";
    if (executable_is_binary(path))
        return "a program";
    if (is_case(path))
        return "a case";
    return regex_matches(SETTINGS, path) || is_in_package(path) || page_is_saved(path)
               ? "part of a problem or of your settings"
               : NULL;
}

/* In a solution that is a folder, only what has the name of a report is taken for one. */
static bool is_in_operand(const char *path, char *const *operands)
{
    return *operands && path_is_under(path, operands + 1) &&
           !regex_matches("\\.(?:json|html|xml|md|svg|in)$", path);
}

static bool is_saved_result(const char *path)
{
    g_autoptr(GMappedFile) file =
        g_str_has_suffix(path, ".json") ? g_mapped_file_new(path, false, NULL) : NULL;
    return file && g_mapped_file_get_length(file) &&
           g_strstr_len(g_mapped_file_get_contents(file), (gssize)MIN(g_mapped_file_get_length(file), 40),
                        "\"format\"");
}

static bool check_output(const Option *output, const Option *options, char *const *operands, GError **error)
{
    const char *path = output->last;
    for (const Option *other = options; other < output; other++) {
        if (!other->output || !other->last || !same_path(path, other->last))
            continue;
        if (g_str_equal(path, "-"))
            return fault_input(error, "only one of --%s and --%s can go to standard output", other->name,
                               output->name);
        return fault_input(error, "--%s and --%s both write to '%s'", other->name, output->name, path);
    }
    if (g_str_equal(path, "-"))
        return true;
    g_autofree char *folder = g_path_get_dirname(path);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
        return fault_input(error, "cannot write %s: its folder does not exist", path);

    const char *kind = is_input(path, options, operands) ? "an input of this command" : NULL;
    g_autofree char *typed = g_canonicalize_filename(path, NULL), *real = realpath(path, NULL);
    if (!kind && real && g_file_test(real, G_FILE_TEST_IS_REGULAR)) {
        kind = kind_to_keep(real) ? kind_to_keep(real) : kind_to_keep(typed);
        if (!kind && is_in_operand(real, operands))
            kind = "part of a solution";
        if (!kind && !g_str_equal(output->name, "json") && is_saved_result(real))
            kind = "a saved result";
    } else if (!kind && regex_matches(SETTINGS, typed)) {
        kind = "part of a problem or of your settings"; /* or will be, once import has written it */
    }
    return !kind || fault_input(error,
                                "--%s would replace %s, which is %s. It takes the name of a file to write, "
                                "or - for standard output",
                                output->name, path, kind);
}

bool outputs_check(const Option *options, char *const *operands, GError **error)
{
    for (const Option *option = options; option->name; option++)
        if (option->output && option->last && !check_output(option, options, operands, error))
            return false;
    return true;
}
