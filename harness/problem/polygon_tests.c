/* problem.xml: the tests, their groups and their points. */
#include <math.h>

#include "harness/base/xml.h"
#include "harness/problem/data.h"
#include "harness/problem/load.h"
#include "harness/problem/polygon.h"
#include "harness/problem/settings.h"

enum { MOST_TESTS = 100000 };

typedef struct {
    Problem *problem;
    const json_t *testset;
    const char *path;  /* of problem.xml */
    GHashTable *cases; /* from a group's name to a GPtrArray of its cases, which it does not own */
} Reader;

/* Fills a pattern such as tests/%02d. Free the result. */
static char *test_file(const Reader *reader, const char *key, int number, GError **error)
{
    g_auto(GStrv) parts = g_regex_split_simple("%(\\d{0,2})d", xml_text(reader->testset, key), 0, 0);
    if (g_strv_length(parts) != 3)
        return fault_input(error, "%s: <%s> must be a path with one number in it, such as tests/%%02d",
                           reader->path, key);
    int width = (int)g_ascii_strtoll(parts[1], NULL, 10);
    return g_strdup_printf("%s/%s%0*d%s", reader->problem->folder, parts[0], width, number, parts[2]);
}

static bool read_points(const Reader *reader, const json_t *element, double *points, GError **error)
{
    const char *text = setting_text(element, "points", NULL);
    char *end = NULL;
    if (text)
        *points = g_ascii_strtod(text, &end);
    return !text || (*text && !*end && isfinite(*points) && *points >= 0) ||
           fault_input(error, "%s: points=\"%s\" must be a number from 0 up", reader->path, text);
}

static void join_group(const Reader *reader, Case *test, const char *name)
{
    GPtrArray *cases = g_hash_table_lookup(reader->cases, name);
    Group *group =
        cases ? (Group *)((Case *)cases->pdata[0])->group : problem_add_group(reader->problem, name);
    if (!cases)
        g_hash_table_insert(reader->cases, group->name, cases = g_ptr_array_new());
    g_ptr_array_add(cases, test);
    group->case_count++;
    test->group = group;
}

static bool add_test(const Reader *reader, const json_t *element, int number, GError **error)
{
    Case *test = g_new0(Case, 1);
    g_ptr_array_add(reader->problem->cases, test);
    const char *group = setting_text(element, "group", "");
    const char *kind = g_str_equal(setting_text(element, "sample", ""), "true") ? "sample" : "secret";
    bool in_folder = *group && g_str_equal(kind, "secret");
    test->name = g_strdup_printf("%s/%s%s%02d", kind, in_folder ? group : "", in_folder ? "/" : "", number);
    test->settings = json_pack("{s[ss s* s*]}", "input_validator_args", "--testset",
                               setting_text(reader->testset, "name", "tests"), *group ? "--group" : NULL,
                               *group ? group : NULL);
    join_group(reader, test, *group ? group : kind);
    if (!read_points(reader, element, &test->points, error) ||
        !(test->input_path = test_file(reader, "input-path-pattern", number, error)) ||
        !(test->answer_path = test_file(reader, "answer-path-pattern", number, error)))
        return false;
    if (reader->problem->interactor && !g_file_test(test->answer_path, G_FILE_TEST_EXISTS))
        g_clear_pointer(&test->answer_path, g_free);
    const char *needed =
        g_file_test(test->input_path, G_FILE_TEST_EXISTS) ? test->answer_path : test->input_path;
    return !needed || g_file_test(needed, G_FILE_TEST_EXISTS) ||
           fault_input(error,
                       "%s is missing. Polygon's standard package leaves out generated tests and answers: "
                       "download the full one, or run its doall.sh",
                       needed);
}

static bool require_groups(const Reader *reader, const json_t *element, Group *group, GError **error)
{
    EACH_ELEMENT (dependency, element, "dependencies/dependency") {
        const char *name = setting_text(dependency, "group", "");
        const GPtrArray *cases = g_hash_table_lookup(reader->cases, name);
        const Group *required = cases ? ((const Case *)cases->pdata[0])->group : NULL;
        if (required && (required == group || !required->scoring.within))
            return fault_input(
                error, "%s: group %s depends on group %s, whose tests come later; that is not supported",
                reader->path, group->name, name);
        if (required)
            g_ptr_array_add(group->scoring.required, required->name);
    }
    return true;
}

/* `element` is its <group>, or NULL. */
static bool give_points(const Reader *reader, const json_t *element, Group *group, GError **error)
{
    const GPtrArray *cases = g_hash_table_lookup(reader->cases, group->name);
    bool whole = g_str_equal(setting_text(element, "points-policy", ""), "complete-group");
    double sum = 0;
    EACH_ITEM (Case, test, cases) {
        sum += test->points;
        test->points = whole ? 0 : test->points;
    }
    if (whole && !read_points(reader, element, &sum, error))
        return false;
    group->scoring.rule = whole ? (Rule){.aggregate = AGGREGATE_MIN, .most = sum, .case_score = sum}
                                : (Rule){.aggregate = AGGREGATE_SUM, .most = sum, .keep_going = sum > 0};
    group->points = POINTS_BOUNDED;
    return require_groups(reader, element, group, error);
}

static bool score_groups(const Reader *reader, GError **error)
{
    Problem *problem = reader->problem;
    g_autoptr(GHashTable) elements = g_hash_table_new(g_str_hash, g_str_equal);
    EACH_ELEMENT (element, reader->testset, "groups/group")
        g_hash_table_insert(elements, (char *)setting_text(element, "name", ""), (json_t *)element);
    EACH_ITEM (Group, group, problem->groups) {
        group->scoring = scoring_empty();
        if (!give_points(reader, g_hash_table_lookup(elements, group->name), group, error))
            return false;
        problem->scored |= group->scoring.rule.most > 0;
    }
    if (problem->scored)
        return true;
    Rule all = {.aggregate = AGGREGATE_PASS_FAIL, .most = 100, .path = "", .parts = problem->groups->len};
    EACH_ITEM (Group, group, problem->groups) {
        group->scoring.rule = (Rule){.aggregate = AGGREGATE_PASS_FAIL};
        g_array_append_val(group->scoring.within, all);
    }
    return true;
}

bool load_polygon_tests(Problem *problem, const json_t *testset, const char *path, GError **error)
{
    g_autoptr(GHashTable) cases =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
    Reader reader = {.problem = problem, .testset = testset, .path = path, .cases = cases};
    const json_t *tests = xml_all(testset, "tests/test");
    guint64 count = json_array_size(tests);
    const char *stated = xml_text(testset, "test-count");
    if (*stated && !g_ascii_string_to_unsigned(stated, 10, count, tests ? count : MOST_TESTS, &count, NULL))
        return fault_input(error, "%s: <test-count> must be the number of tests, which is not \"%s\"", path,
                           stated);
    for (guint64 i = 0; i < count; i++)
        if (!add_test(&reader, json_array_get(tests, i), (int)i + 1, error))
            return false;

    /* Groups stand in the order of their first tests, and each one's cases together. */
    g_free(g_ptr_array_steal(problem->cases, NULL));
    EACH_ITEM (const Group, group, problem->groups)
        g_ptr_array_extend(problem->cases, g_hash_table_lookup(cases, group->name), NULL, NULL);
    return score_groups(&reader, error);
}
