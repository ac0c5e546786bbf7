/* problem.xml: the limits and the programs. */
#include "harness/problem/polygon.h"

#include "harness/base/command.h"
#include "harness/base/files.h"
#include "harness/base/xml.h"
#include "harness/input/plain.h"
#include "harness/problem/settings.h"

char *polygon_source(const Problem *problem, const json_t *program)
{
    const char *path = setting_text(xml_first(program, "source"), "path", NULL);
    return path ? g_build_filename(problem->folder, path, NULL) : NULL;
}

GStrv polygon_input_validators(const Problem *problem)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    const char *place = xml_first(problem->polygon, "assets/validator") ? "assets/validator" /* in old ones */
                                                                        : "assets/validators/validator";
    EACH_ELEMENT (validator, problem->polygon, place) {
        g_autofree char *path = polygon_source(problem, validator);
        command_add(paths, path);
    }
    return g_strv_builder_end(paths);
}

static bool names_a_file(const json_t *judging, const char *key, const char *stream)
{
    const char *name = setting_text(judging, key, "");
    return *name && !g_str_equal(name, stream);
}

static bool adds_to_solutions(const json_t *root)
{
    EACH_ELEMENT (file, root, "files/resources/file")
        EACH_ELEMENT (asset, file, "assets/asset")
            if (g_str_equal(setting_text(asset, "name", ""), "solution"))
                return true;
    return false;
}

/* What the package needs and cannot have here, or NULL. */
static const char *unsupported(const json_t *root)
{
    const json_t *judging = xml_first(root, "judging");
    if (names_a_file(judging, "input-file", "stdin") || names_a_file(judging, "output-file", "stdout"))
        return "problems that read or write a named file (input-file, output-file)";
    if (!g_str_equal(setting_text(judging, "run-count", "1"), "1"))
        return "run-twice problems (run-count)";
    if (xml_first(root, "assets/scorer"))
        return "scorers";
    if (!g_str_equal(setting_text(xml_first(root, "assets/checker"), "type", "testlib"), "testlib"))
        return "checkers of another type than testlib";
    return adds_to_solutions(root) ? "graders that are built into solutions" : NULL;
}

static bool read_limit(const json_t *testset, const char *key, guint64 unit, double *limit, const char *path,
                       GError **error)
{
    guint64 number = 0;
    if (!g_ascii_string_to_unsigned(xml_text(testset, key), 10, 1, unit << 20, &number, NULL))
        return fault_input(error, "%s: <%s> must be a whole number from 1 to %" G_GUINT64_FORMAT, path, key,
                           unit << 20);
    *limit = (double)number / (double)unit;
    return true;
}

static bool find_program(const Problem *problem, const char *place, char **source, const char *path,
                         GError **error)
{
    const json_t *program = xml_first(problem->polygon, place);
    *source = polygon_source(problem, program);
    if (program && !*source)
        return fault_input(error, "%s: %s has no <source path=...>", path, place);
    return !program || g_file_test(*source, G_FILE_TEST_EXISTS) ||
           fault_input(error, "%s names %s, which does not exist", path, *source);
}

bool load_polygon(Problem *problem, GError **error)
{
    g_autofree char *path = g_build_filename(problem->folder, POLYGON_FILE, NULL);
    g_autoptr(GBytes) file = file_read(path, XML_MOST_BYTES, error);
    g_autoptr(GBytes) text = file ? as_unix_text(file) : NULL;
    g_autoptr(json_t) document = text ? xml_parse(text, path, error) : NULL;
    if (!document)
        return false;
    const json_t *root = problem->polygon = json_incref((json_t *)xml_first(document, "problem")),
                 *testset = NULL;
    EACH_ELEMENT (each, root, "judging/testset")
        if (!testset || g_str_equal(setting_text(each, "name", ""), "tests"))
            testset = each;
    if (!testset)
        return fault_input(error, "%s is not Polygon's: it has no <testset> in <problem><judging>", path);
    if (unsupported(root))
        return fault_input(error, "%s: %s are not supported", path, unsupported(root));

    double memory_mib = 0;
    g_autofree char *checker = NULL;
    if (!read_limit(testset, "time-limit", 1000, &problem->limits.seconds, path, error) ||
        !read_limit(testset, "memory-limit", 1 << 20, &memory_mib, path, error) ||
        !find_program(problem, "assets/checker", &checker, path, error) ||
        !find_program(problem, "assets/interactor", &problem->interactor, path, error))
        return false;
    problem->limits.memory_mib = MAX((size_t)memory_mib, 1);
    problem->limits.output_mib = problem->validator_limits.output_mib =
        INPUT_MOST_BYTES >> 20; /* it states none */
    problem->validators = checker ? command_line(checker) : NULL;
    problem->points_in_percent = g_str_equal(
        setting_text(xml_first(root, "judging"), "treat-points-from-checker-as-percent", ""), "true");
    problem->timed = problem->package = true;
    problem->plain = false;
    return load_polygon_tests(problem, testset, path, error);
}
