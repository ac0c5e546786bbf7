#include "harness/problem/copies.h"

#include <errno.h>
#include <sys/stat.h>

#include "harness/base/files.h"
#include "harness/base/temp.h"
#include "harness/lang/source.h"
#include "harness/problem/data.h"
#include "harness/problem/settings.h"
#include "harness/problem/submissions.h"

enum { MOST_DEPTH = 16 };

/* NULL for what is not source code. */
static const Language *language_for(const char *path)
{
    const Language *language;
    return source_language(path, &language, NULL) ? language : NULL;
}

static char *existing_folder(char *path)
{
    if (!g_file_test(path, G_FILE_TEST_IS_DIR))
        g_clear_pointer(&path, g_free);
    return path;
}

static char *included_folder(const Problem *problem, const char *solution)
{
    g_autofree char *include = existing_folder(g_build_filename(problem->folder, "include", NULL));
    if (!include || !solution)
        return NULL;
    const Language *language = language_for(solution);
    char *own = language ? existing_folder(g_build_filename(include, language->kattis, NULL)) : NULL;
    return own ? own : existing_folder(g_build_filename(include, "default", NULL));
}

static bool copy_file(const char *from, const char *to, const json_t *constants, GError **error)
{
    g_autoptr(GBytes) text = file_read(from, INPUT_MOST_BYTES, error);
    if (!text)
        return false;
    g_autoptr(GBytes) filled = constants_fill(text, constants);
    if (!file_write_bytes(to, filled, error))
        return false;
    /* An archive may have lost the mode of a script. */
    return !chmod(to, S_IRWXU) || fault_judge(error, "cannot write %s: %s", to, g_strerror(errno));
}

/* Copies a file, or what a folder holds, over whatever is at `to`. */
static bool copy(const char *from, const char *to, const json_t *constants, int depth, GError **error)
{
    if (!g_file_test(from, G_FILE_TEST_IS_DIR))
        return copy_file(from, to, constants, error);
    if (depth > MOST_DEPTH)
        return fault_input(error, "%s: folders are nested over %d deep", from, MOST_DEPTH);
    if (g_mkdir_with_parents(to, S_IRWXU))
        return fault_judge(error, "cannot make %s: %s", to, g_strerror(errno));
    g_auto(GStrv) entries = package_entries(from, NULL);
    EACH_WORD (entry, entries) {
        g_autofree char *target = g_strconcat(to, strrchr(entry, '/'), NULL);
        if (!copy(entry, target, constants, depth + 1, error))
            return false;
    }
    return true;
}

static char *copy_to_temp(const char *path, const json_t *constants, GError **error)
{
    g_autofree char *folder = temp_folder(NULL, error), *name = g_path_get_basename(path);
    g_autofree char *target = folder ? g_build_filename(folder, name, NULL) : NULL;
    return target && copy(path, target, constants, 0, error) ? g_steal_pointer(&target) : NULL;
}

char *copy_program(const Problem *problem, const char *path, GError **error)
{
    return copy_to_temp(path, problem->constants, error);
}

/* An included file with the name that programs start from is the package's own driver. */
static char *included_entry(const char *included, const Language *language)
{
    g_auto(GStrv) names = folder_list(included);
    EACH_WORD (name, names)
        if (source_is_named_main(name) && language_of(languages_load(NULL), name) == language)
            return g_strdup(name);
    return NULL;
}

char *copy_solution(const Problem *problem, const char *name, char **entry, GError **error)
{
    g_autofree char *submissions = g_build_filename(problem->folder, "submissions/", NULL);
    g_autofree char *parent = g_path_get_dirname(name), *real = realpath(parent, NULL),
                    *base = g_path_get_basename(name);
    bool several = g_file_test(name, G_FILE_TEST_IS_DIR);
    g_autofree char *path =
        several ? realpath(name, NULL) : g_build_filename(real ? real : parent, base, NULL);
    const Language *language = path ? language_for(path) : NULL;
    if (!language)
        return g_strdup(name);
    bool own = g_str_has_prefix(path, submissions);
    const json_t *constants = own ? problem->constants : NULL;
    g_autofree char *included = included_folder(problem, name);
    *entry = included ? included_entry(included, language) : NULL;
    if (!*entry && own)
        *entry = submission_entry(problem, path + strlen(submissions));
    if (!included)
        return json_object_size(constants) ? copy_to_temp(path, constants, error) : g_strdup(name);

    g_autofree char *copied = copy_to_temp(path, constants, error);
    if (!copied)
        return NULL;
    if (!*entry && !several)
        *entry = g_strdup(base);
    g_autofree char *folder = several ? g_strdup(copied) : g_path_get_dirname(copied);
    return copy(included, folder, problem->constants, 0, error) ? g_steal_pointer(&folder) : NULL;
}

static char *files_folder(const Case *test)
{
    return test && test->input_path ? existing_folder(case_file(test, ".files")) : NULL;
}

bool needs_workspace(const Problem *problem, const Case *test, const char *solution)
{
    g_autofree char *included = included_folder(problem, solution), *files = files_folder(test);
    return included || files;
}

bool copy_workspace(const Problem *problem, const Case *test, const char *solution, char **folder,
                    GError **error)
{
    g_autofree char *included = included_folder(problem, solution), *files = files_folder(test);
    *folder = included || files ? temp_folder(NULL, error) : NULL;
    if (!*folder)
        return !included && !files;
    return (!included || copy(included, *folder, problem->constants, 0, error)) &&
           (!files || copy(files, *folder, NULL, 0, error));
}
