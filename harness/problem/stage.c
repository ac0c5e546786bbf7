#include "harness/problem/stage.h"

#include <errno.h>
#include <sys/stat.h>

#include "harness/base/files.h"
#include "harness/base/temp.h"
#include "harness/problem/data.h"
#include "harness/problem/settings.h"
#include "harness/problem/submissions.h"

enum { MOST_DEPTH = 16 };

/* Kattis's code for each of our languages, and the file that a folder in that language starts from. */
typedef struct {
    const char *extension, *code, *entry;
} Language;

static const Language languages[] = {
    {".c", "c"},
    {".cpp", "cpp"},
    {".cc", "cpp"},
    {".cxx", "cpp"},
    {".c++", "cpp"},
    {".java", "java"},
    {".py", "python3", "main.py"},
    {".js", "javascript", "main.js"},
};

static const Language *language_of(const char *path)
{
    g_auto(GStrv) files = package_entries(path, NULL);
    for (const Language *language = languages; language < languages + G_N_ELEMENTS(languages); language++) {
        if (g_str_has_suffix(path, language->extension))
            return language;
        for (char **file = files; *file; file++)
            if (g_str_has_suffix(*file, language->extension))
                return language;
    }
    return NULL;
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
    const Language *language = language_of(solution);
    char *own = language ? existing_folder(g_build_filename(include, language->code, NULL)) : NULL;
    return own ? own : existing_folder(g_build_filename(include, "default", NULL));
}

static bool copy_file(const char *from, const char *to, const json_t *constants, GError **error)
{
    g_autoptr(GBytes) text = file_read(from, CASE_MOST_BYTES, error);
    if (!text)
        return false;
    g_autoptr(GBytes) filled = constants_fill(text, constants);
    if (!file_write(to, g_bytes_get_data(filled, NULL), g_bytes_get_size(filled), error))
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
    for (char **entry = entries; *entry; entry++) {
        g_autofree char *target = g_strconcat(to, strrchr(*entry, '/'), NULL);
        if (!copy(*entry, target, constants, depth + 1, error))
            return false;
    }
    return true;
}

static const json_t *constants_of(const Problem *problem)
{
    return json_object_get(problem->metadata, "constants");
}

static char *copy_to_temp(const char *path, const json_t *constants, GError **error)
{
    g_autofree char *folder = temp_folder(NULL, error), *name = g_path_get_basename(path);
    g_autofree char *target = folder ? g_build_filename(folder, name, NULL) : NULL;
    return target && copy(path, target, constants, 0, error) ? g_steal_pointer(&target) : NULL;
}

char *stage_copy(const Problem *problem, const char *path, GError **error)
{
    return copy_to_temp(path, constants_of(problem), error);
}

/* Among several scripts, the one to start from must have the language's entry name. */
static bool mark_entry(const char *folder, const char *script, const Language *language, GError **error)
{
    if (!script || !language || !language->entry)
        return true;
    g_autofree char *from = g_build_filename(folder, script, NULL),
                    *to = g_build_filename(folder, language->entry, NULL);
    return copy_file(from, to, NULL, error);
}

char *stage_solution(const Problem *problem, const char *name, GError **error)
{
    g_autofree char *submissions = g_build_filename(problem->folder, "submissions/", NULL);
    g_autofree char *path = g_canonicalize_filename(name, NULL), *included = included_folder(problem, name);
    bool own = g_str_has_prefix(path, submissions), several = g_file_test(path, G_FILE_TEST_IS_DIR);
    const json_t *constants = own ? constants_of(problem) : NULL;
    const Language *language = language_of(path);
    if (!language || !g_file_test(path, G_FILE_TEST_EXISTS) ||
        !(included || json_object_size(constants) || (own && several)))
        return g_strdup(name);

    g_autofree char *staged = copy_to_temp(path, constants, error);
    if (!staged || (!included && !several))
        return g_steal_pointer(&staged);
    g_autofree char *folder = several ? g_strdup(staged) : g_path_get_dirname(staged);
    g_autofree char *script = !several ? g_path_get_basename(path)
                              : own    ? submission_entry(problem, path + strlen(submissions))
                                       : NULL;
    /* The included files come last, so that a driver among them becomes the entry. */
    bool ok = mark_entry(folder, script, language, error) &&
              (!included || copy(included, folder, constants_of(problem), 0, error));
    return ok ? g_steal_pointer(&folder) : NULL;
}

bool stage_workspace(const Problem *problem, const Case *test, const char *solution, char **folder,
                     GError **error)
{
    g_autofree char *included = included_folder(problem, solution);
    g_autofree char *files = test && test->input_path ? existing_folder(case_file(test, ".files")) : NULL;
    *folder = included || files ? temp_folder(NULL, error) : NULL;
    if (!*folder)
        return !included && !files;
    return (!included || copy(included, *folder, constants_of(problem), 0, error)) &&
           (!files || copy(files, *folder, NULL, 0, error));
}
