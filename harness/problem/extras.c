/* gridjudge.yaml: what our problems need and the Kattis format has no key for. */
#include "harness/problem/load.h"
#include "harness/problem/settings.h"

static const Setting file_keys[] = {
    {.name = "puzzle", .kinds = IS_TEXT, .wanted = "a built-in problem's name"},
    {.name = "compare", .kinds = IS_TEXT, .wanted = "words or lines"},
    {.name = "groups", .kinds = IS_MAP, .wanted = "a map from a group's name to its settings"},
    {0},
};

static const Setting group_keys[] = {
    {.name = "efficiency", .kinds = IS_SWITCH, .wanted = "true or false"},
    {.name = "beyond", .kinds = IS_SWITCH, .wanted = "true or false"},
    {.name = "time_limit", .kinds = IS_NUMBER, .wanted = "a number of seconds"},
    {.name = "expect", .kinds = IS_MAP, .wanted = "a map from a solver's name to a verdict"},
    {.name = "cases", .kinds = IS_LIST, .wanted = "a list of recipes"},
    {0},
};

static const Setting recipe_keys[] = {
    {.name = "name", .kinds = IS_TEXT, .wanted = "a word", .required = true},
    {.name = "family", .kinds = IS_TEXT, .wanted = "a family of boards", .required = true},
    {.name = "size", .kinds = IS_WHOLE, .wanted = "the board's side", .required = true},
    {.name = "seed", .kinds = IS_WHOLE, .wanted = "a whole number", .required = true},
    {.name = "sha256", .kinds = IS_TEXT, .wanted = "the hash of the input", .required = true},
    {.name = "answer", .kinds = IS_WHOLE | IS_LIST, .wanted = "the right answer", .required = true},
    {0},
};

static Group *find_group(const Problem *problem, const char *name)
{
    EACH_ITEM (Group, group, problem->groups)
        if (g_str_equal(group->name, name))
            return group;
    return NULL;
}

static bool add_recipe(Problem *problem, Group *group, json_t *recipe, const char *path, GError **error)
{
    if (!settings_check_all(recipe, recipe_keys, path, error))
        return false;
    double size = setting_number(recipe, "size", 0);
    if (size < 1 || size > (double)PUZZLE_MOST_SIDE)
        return fault_input(error, "%s: \"size\" must be from 1 to %zu", path, PUZZLE_MOST_SIDE);
    Case *test = g_new0(Case, 1);
    test->name = g_strdup_printf("secret/%s/%s", group->name, setting_text(recipe, "name", NULL));
    test->group = group;
    group->case_count++;
    test->recipe = g_new(Recipe, 1);
    *test->recipe = (Recipe){.family = setting_text(recipe, "family", NULL),
                             .sha256 = setting_text(recipe, "sha256", NULL),
                             .size = (size_t)size,
                             .seed = (uint64_t)json_integer_value(json_object_get(recipe, "seed")),
                             .answer = json_object_get(recipe, "answer")};
    g_ptr_array_add(problem->cases, test);
    return true;
}

static bool add_expectations(const Problem *problem, Group *group, json_t *expect, const char *path,
                             GError **error)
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
        g_hash_table_insert(group->expected, (char *)solver, GINT_TO_POINTER(verdict));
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
    if ((recipes && !problem->inputs.type->draw) || (expect && !problem->puzzle))
        return fault_input(error, "%s: \"cases\" and \"expect\" need a \"puzzle\"", path);
    double seconds = setting_number(settings, "time_limit", 0);
    if (seconds < 0 || seconds > 1 << 20)
        return fault_input(error, "%s: the time_limit of \"%s\" is out of range", path, name);
    if (!group)
        group = problem_add_group(problem, name);
    group->efficiency = json_is_true(json_object_get(settings, "efficiency"));
    group->beyond = json_is_true(json_object_get(settings, "beyond"));
    group->seconds = seconds;
    for (size_t i = 0; i < json_array_size(recipes); i++)
        if (!add_recipe(problem, group, json_array_get(recipes, i), path, error))
            return false;
    return add_expectations(problem, group, expect, path, error);
}

bool read_extras(Problem *problem, GError **error)
{
    g_autofree char *path = g_build_filename(problem->folder, "gridjudge.yaml", NULL);
    problem->extras = settings_read(path, NULL, error);
    return problem->extras && settings_check_all(problem->extras, file_keys, path, error);
}

bool apply_extras(Problem *problem, GError **error)
{
    g_autofree char *path = g_build_filename(problem->folder, "gridjudge.yaml", NULL);
    const json_t *extras = problem->extras;
    const char *puzzle = setting_text(extras, "puzzle", NULL), *name;
    if (puzzle && !(problem->puzzle = puzzle_find(puzzle, error))) {
        g_prefix_error(error, "%s: ", path);
        return false;
    }
    if (puzzle)
        problem->inputs = puzzle_inputs(problem->puzzle);
    const char *compare = setting_text(extras, "compare", problem->by_lines ? "lines" : "words");
    problem->by_lines = g_str_equal(compare, "lines");
    if (!problem->by_lines && !g_str_equal(compare, "words"))
        return fault_input(error, "%s: \"compare\" must be words or lines", path);
    json_t *settings;
    json_object_foreach (json_object_get(extras, "groups"), name, settings)
        if (!extend_group(problem, name, settings, path, error))
            return false;
    return true;
}
