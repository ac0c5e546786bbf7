/* The problem that a user means who names only a solution. */
#include "harness/base/regex.h"
#include "harness/problem/polygon.h"
#include "harness/problem/settings.h"

/* Such a folder is taken even if it does not load, so that the user learns why. */
static bool has_settings(const char *folder)
{
    static const char *const SIGNS[] = {"problem.yaml", POLYGON_FILE,  "function.yaml",
                                        INPUTS_FILE,    "data/sample", "data/secret"};
    for (size_t i = 0; i < G_N_ELEMENTS(SIGNS); i++)
        if (folder_has(folder, SIGNS[i], G_FILE_TEST_EXISTS))
            return true;
    return false;
}

static bool is_problem(const char *folder)
{
    if (has_settings(folder))
        return true;
    g_autoptr(Problem) problem = problem_load(folder, NULL);
    return problem && problem->cases->len;
}

static bool is_file_name(const char *word)
{
    return !puzzle_find(word, NULL) && !g_file_test(word, G_FILE_TEST_IS_DIR) &&
           !regex_matches("\\.(?:zip|kpp)$", word) &&
           (g_file_test(word, G_FILE_TEST_EXISTS) || regex_matches("[^./]\\.[\\w+]+$", word));
}

char *problem_folder_for(const char *word)
{
    if (!is_file_name(word))
        return NULL;
    if (is_problem("."))
        return g_strdup(".");
    g_autofree char *file = g_canonicalize_filename(word, NULL);
    char *folder = g_path_get_dirname(file);
    if (is_problem(folder))
        return folder;
    for (char *slash; (slash = strrchr(folder, '/')) && slash > folder;) {
        *slash = '\0';
        if (has_settings(folder))
            return folder;
    }
    g_free(folder);
    return NULL;
}
