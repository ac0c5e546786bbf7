/* gridjudge.yaml: what our problems need and the Kattis format has no key for. */
#include "harness/base/verdict.h"
#include "harness/problem/load.h"
#include "harness/problem/settings.h"

static const Key file_keys[] = {
    {"puzzle", IS_TEXT, "a built-in problem's name"},
    {"groups", IS_MAP, "a map from a group's name to its settings"},
    {0},
};

static const Key group_keys[] = {
    {"efficiency", IS_SWITCH, "true or false"},
    {"beyond", IS_SWITCH, "true or false"},
    {"time_limit", IS_NUMBER, "a number of seconds"},
    {"expect", IS_MAP, "a map from a solver's name to a verdict"},
    {"cases", IS_LIST, "a list of recipes"},
    {0},
};

static const Key recipe_keys[] = {
    {"name", IS_TEXT, "a word", .required = true},
    {"family", IS_TEXT, "a family of boards", .required = true},
    {"size", IS_WHOLE, "the board's side", .required = true},
    {"seed", IS_WHOLE, "a whole number", .required = true},
    {"sha256", IS_TEXT, "the hash of the input", .required = true},
    {"answer", IS_WHOLE | IS_LIST, "the right answer", .required = true},
    {0},
};

static Group *find_group(const Problem *problem, const char *name)
{
    for (guint i = 0; i < problem->groups->len; i++) {
        Group *group = problem->groups->pdata[i];
        if (g_str_equal(group->name, name))
            return group;
    }
    return NULL;
}

static bool add_recipe(Problem *problem, const Group *group, json_t *recipe, const char *path, GError **error)
{
    if (!settings_check_all(recipe, recipe_keys, path, error))
        return false;
    double size = setting_number(recipe, "size", 0);
    if (size < 1 || size > (double)PUZZLE_MOST_SIDE)
        return fault_input(error, "%s: \"size\" must be from 1 to %zu", path, PUZZLE_MOST_SIDE);
    Case *test = g_new0(Case, 1);
    test->name = g_strdup_printf("secret/%s/%s", group->name, setting_text(recipe, "name", NULL));
    test->group = group;
    test->recipe = json_incref(recipe);
    g_ptr_array_add(problem->cases, test);
    return true;
}

static bool check_expectations(const Problem *problem, json_t *expect, const char *path, GError **error)
{
    const char *solver;
    json_t *name;
    Verdict verdict;
    json_object_foreach (expect, solver, name) {
        if (!puzzle_has_solver(problem->puzzle, solver, NULL))
            return fault_input(error, "%s: %s has no solver \"%s\"", path, puzzle_name(problem->puzzle),
                               solver);
        if (!verdict_parse(json_string_value(name), &verdict))
            return fault_input(error, "%s: what is expected of %s must be a verdict, such as TLE", path,
                               solver);
    }
    return true;
}

static bool extend_group(Problem *problem, const char *name, json_t *settings, const char *path,
                         GError **error)
{
    if (!settings_check_all(settings, group_keys, path, error))
        return false;
    json_t *recipes = json_object_get(settings, "cases"), *expect = json_object_get(settings, "expect");
    Group *group = find_group(problem, name);
    if (!group && !json_array_size(recipes))
        return fault_input(error, "%s: the group \"%s\" has no cases", path, name);
    if (!problem->puzzle && (recipes || expect))
        return fault_input(error, "%s: \"cases\" and \"expect\" need a \"puzzle\"", path);
    double seconds = setting_number(settings, "time_limit", 0);
    if (seconds < 0 || seconds > 1 << 20)
        return fault_input(error, "%s: the time_limit of \"%s\" is out of range", path, name);
    if (!group)
        group = problem_add_group(problem, name);
    group->efficiency = json_is_true(json_object_get(settings, "efficiency"));
    group->beyond = json_is_true(json_object_get(settings, "beyond"));
    group->seconds = seconds;
    group->expect = json_incref(expect);
    size_t i;
    json_t *recipe;
    json_array_foreach (recipes, i, recipe)
        if (!add_recipe(problem, group, recipe, path, error))
            return false;
    return check_expectations(problem, expect, path, error);
}

bool read_extras(Problem *problem, GError **error)
{
    g_autofree char *path = g_build_filename(problem->folder, "gridjudge.yaml", NULL);
    problem->extras = settings_read(path, NULL, error);
    return problem->extras && settings_check_all(problem->extras, file_keys, path, error);
}

bool load_extras(Problem *problem, GError **error)
{
    g_autofree char *path = g_build_filename(problem->folder, "gridjudge.yaml", NULL);
    const json_t *extras = problem->extras;
    const char *puzzle = setting_text(extras, "puzzle", NULL), *name;
    if (puzzle && !(problem->puzzle = puzzle_find(puzzle, error))) {
        g_prefix_error(error, "%s: ", path);
        return false;
    }
    json_t *settings;
    json_object_foreach (json_object_get(extras, "groups"), name, settings)
        if (!extend_group(problem, name, settings, path, error))
            return false;
    return true;
}
