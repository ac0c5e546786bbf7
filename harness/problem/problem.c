#include "harness/base/files.h"
#include "harness/base/paths.h"
#include "harness/input/plain.h"
#include "harness/problem/function.h"
#include "harness/problem/load.h"
#include "harness/problem/polygon.h"
#include "harness/problem/settings.h"

static void group_free(Group *group)
{
    g_free(group->name);
    scoring_clear(&group->scoring);
    g_hash_table_unref(group->expected);
    g_free(group);
}

Group *problem_add_group(Problem *problem, const char *name)
{
    Group *group = g_new0(Group, 1);
    group->name = g_strdup(name);
    group->expected = g_hash_table_new(g_str_hash, g_str_equal);
    g_ptr_array_add(problem->groups, group);
    return group;
}

void problem_free(Problem *problem)
{
    if (!problem)
        return;
    g_free(problem->name);
    g_free(problem->folder);
    page_free(problem->page);
    json_decref(problem->examples);
    declared_free(problem->declared);
    signature_free(problem->signature);
    g_ptr_array_unref(problem->cases);
    g_ptr_array_unref(problem->groups);
    json_decref(problem->metadata);
    json_decref(problem->extras);
    g_free(problem->time_origin);
    g_strfreev(problem->validators);
    g_free(problem->interactor);
    g_free(problem->grader);
    json_decref(problem->polygon);
    g_free(problem);
}

static void *refuse_name(const char *name, GError **error)
{
    if (g_file_test(name, G_FILE_TEST_EXISTS) &&
        (g_str_has_suffix(name, ".zip") || g_str_has_suffix(name, ".kpp")))
        return fault_input(error, "%s is an archive: unzip it, and name the folder", name);
    g_autofree char *known = puzzles_known();
    bool file = g_file_test(name, G_FILE_TEST_IS_REGULAR);
    return fault_input(error, "unknown problem \"%s\"; name %s, or a problem folder%s", name, known,
                       file ? ", before that file. Only in a problem's folder is the file enough" : "");
}

static bool locate(Problem *problem, const char *name, GError **error)
{
    const Puzzle *puzzle = puzzle_find(name, NULL);
    g_autofree char *shipped = puzzle ? path_data("cases") : NULL;
    g_autofree char *path = puzzle ? g_build_filename(shipped, puzzle_name(puzzle), NULL) : g_strdup(name);
    if (!g_file_test(path, G_FILE_TEST_IS_DIR) || !(problem->folder = realpath(path, NULL)))
        return puzzle ? fault_judge(error, "%s is missing; install gridjudge again", path)
                      : refuse_name(name, error);
    problem->name = g_path_get_basename(problem->folder);
    return true;
}

static DataFolder *read_cases(Problem *problem, GError **error)
{
    problem->plain = !folder_has(problem->folder, "data/sample", G_FILE_TEST_IS_DIR) &&
                     !folder_has(problem->folder, "data/secret", G_FILE_TEST_IS_DIR);
    problem->package = !problem->plain && !problem->signature &&
                       (folder_has(problem->folder, "problem.yaml", G_FILE_TEST_EXISTS) ||
                        folder_has(problem->folder, DOMJUDGE_FILE, G_FILE_TEST_EXISTS));
    g_autoptr(DataFolder) data = problem->plain ? data_read_plain(problem, error) : data_read(problem, error);
    return data && load_readme(problem, data, error) ? g_steal_pointer(&data) : NULL;
}

static bool load_function(Problem *problem, GError **error)
{
    g_autofree char *path = g_build_filename(problem->folder, "function.yaml", NULL);
    return !g_file_test(path, G_FILE_TEST_EXISTS) ||
           (problem_has_one_step(problem, "a function.yaml is not supported there", error) &&
            (problem->signature = signature_read(path, error)));
}

static int rank(const Group *group)
{
    bool sample = starts_with_folder(group->name, "sample");
    return sample ? 0 : group->beyond ? 3 : g_str_equal(group->name, "secret") ? 1 : 2;
}

static int compare_groups(const void *left, const void *right)
{
    const Group *a = *(const Group *const *)left, *b = *(const Group *const *)right;
    return rank(a) != rank(b) ? rank(a) - rank(b) : strcmp(a->name, b->name);
}

static int compare_cases(const void *left, const void *right)
{
    const Case *a = *(const Case *const *)left, *b = *(const Case *const *)right;
    return a->group != b->group ? compare_groups(&a->group, &b->group) : strcmp(a->name, b->name);
}

const char *problem_steps(const Problem *problem)
{
    return problem->interactor ? "an interactive" : problem->passes ? "a multi-pass" : NULL;
}

bool problem_has_one_step(const Problem *problem, const char *why, GError **error)
{
    return !problem_steps(problem) ||
           fault_input(error, "%s is %s problem, and %s", problem->name, problem_steps(problem), why);
}

bool problem_has_cases(const Problem *problem, GError **error)
{
    return problem->cases->len ||
           fault_input(error, "%s has no cases: add NAME.in with NAME.ans, there or in data/secret%s",
                       problem->folder,
                       folder_has(problem->folder, INPUTS_FILE, G_FILE_TEST_EXISTS)
                           ? ", or draw some with gridjudge add. stress needs none"
                           : "");
}

bool problem_is_described(const Problem *problem, GError **error)
{
    return problem->signature || folder_has(problem->folder, INPUTS_FILE, G_FILE_TEST_EXISTS) ||
           problem_has_cases(problem, error);
}

static bool put_in_order(Problem *problem, GError **error)
{
    GPtrArray *cases = problem->cases;
    g_ptr_array_sort(problem->groups, compare_groups);
    g_ptr_array_sort(cases, compare_cases);
    for (guint i = 1; i < cases->len; i++)
        if (!compare_cases(&cases->pdata[i - 1], &cases->pdata[i]))
            return fault_input(error, "%s has two cases named %s", problem->folder,
                               ((Case *)cases->pdata[i])->name);
    return true;
}

/* A package that was converted may still have its problem.xml, so any other kind of folder comes first. */
static bool is_polygon(const Problem *problem, const DataFolder *data)
{
    return problem->plain && !data->cases->len && !data->folders->len && !problem->signature &&
           !problem->validators && !problem->interactor &&
           folder_has(problem->folder, POLYGON_FILE, G_FILE_TEST_EXISTS);
}

static bool load_parts(Problem *problem, GError **error)
{
    if (!load_metadata(problem, error) || !load_function(problem, error) || !read_extras(problem, error))
        return false;
    g_autoptr(DataFolder) data = read_cases(problem, error);
    problem->inputs = plain_inputs(problem->signature);
    if (data && is_polygon(problem, data))
        return load_polygon(problem, error) && apply_extras(problem, error);
    return data && load_groups(problem, data, error) && apply_extras(problem, error) &&
           put_in_order(problem, error);
}

Problem *problem_load(const char *name, GError **error)
{
    g_autoptr(Problem) problem = g_new0(Problem, 1);
    problem->groups = g_ptr_array_new_with_free_func((GDestroyNotify)group_free);
    problem->cases = g_ptr_array_new_with_free_func((GDestroyNotify)case_free);
    return locate(problem, name, error) && load_parts(problem, error) ? g_steal_pointer(&problem) : NULL;
}
