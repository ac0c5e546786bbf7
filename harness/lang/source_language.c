/* Which language a file or folder is in, or why we cannot run it. */
#include <unistd.h>

#include "harness/lang/executable.h"
#include "harness/lang/source.h"

static void *refuse(const char *path, const GPtrArray *languages, GError **error)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *known = languages_extensions(languages);
    const char *extension = strrchr(name, '.');
    if (!extension)
        return fault_input(error, "it is neither an executable nor source code in a known language (%s)",
                           known);
    return fault_input(error, "no language is set up for %s files (known: %s)", extension, known);
}

static bool file_language(const char *path, const GPtrArray *languages, const Language **language,
                          GError **error)
{
    if (executable_is_binary(path))
        return true;
    g_auto(GStrv) interpreter = executable_interpreter(path);
    *language = language_of_script(languages, path, interpreter ? interpreter[0] : NULL);
    const Driver *driver = *language && interpreter ? driver_load((*language)->driver, NULL) : NULL;
    if (driver && driver->unsupported && driver->unsupported_tool &&
        strstr(interpreter[0], driver->unsupported_tool))
        return fault_input(error, "its #! line asks for %s, which is not supported", driver->unsupported);
    return *language || interpreter || refuse(path, languages, error);
}

static bool folder_language(const char *folder, const GPtrArray *languages, const Language **language,
                            GError **error)
{
    g_auto(GStrv) files = folder_files(folder, true, error);
    if (!files)
        return false;
    if (g_strv_contains((const char *const *)files, "build") ||
        g_strv_contains((const char *const *)files, "run"))
        return true;
    const char *typical = NULL;
    int most = 0;
    for (GStrv file = files; *file; file++) {
        const Language *own = language_of(languages, *file);
        int count = 0;
        for (GStrv other = file; own && *other; other++)
            count += language_of(languages, *other) == own;
        /* Beside files of another language, those of an optional one are taken for helpers. */
        count += own && !own->optional ? FILESET_MOST_FILES : 0;
        if (count > most) {
            most = count;
            typical = *file;
        }
    }
    if (!typical)
        return files[0] ? refuse(files[0], languages, error) : fault_input(error, "the folder is empty");
    g_autofree char *path = g_build_filename(folder, typical, NULL);
    return file_language(path, languages, language, error);
}

bool source_language(const char *path, const Language **language, GError **error)
{
    *language = NULL;
    const GPtrArray *languages = languages_load(error);
    if (!languages)
        return false;
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return folder_language(path, languages, language, error);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return fault_input(error, "it is not a regular file");
    if (access(path, R_OK) != 0)
        return fault_input(error, "%s", g_strerror(errno));
    return file_language(path, languages, language, error);
}
