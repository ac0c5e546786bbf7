/* Which language a file or folder is in, or why we cannot run it. */
#include <unistd.h>

#include "harness/base/files.h"
#include "harness/lang/executable.h"
#include "harness/lang/source.h"
#include "harness/lang/tree.h"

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
    *language = language_of(languages, path);
    g_auto(GStrv) interpreter = executable_interpreter(path);
    if (*language && interpreter && strstr(interpreter[0], "python2"))
        return fault_input(error, "its #! line asks for Python 2, which is not supported");
    return *language || interpreter || refuse(path, languages, error);
}

static bool folder_language(const char *folder, const GPtrArray *languages, const Language **language,
                            GError **error)
{
    g_auto(GStrv) files = tree_list(folder, true, error);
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

/* A version manager has a shim for it even where no such version is in use. */
static bool has_python2(void)
{
    g_autofree char *path = g_find_program_in_path("python2");
    return path && executable_is_binary(path);
}

/* A print statement, or a call that only Python 2 has in a file that does not provide for both. With a sign
 * of Python 3, it is a mistake. */
static bool is_python2(const char *text)
{
    if (g_regex_match_simple("\\A#!.*python3|[\\s(=,]f[\"']", text, G_REGEX_RAW, 0))
        return false;
    g_autofree char *code = driver_code(&driver_python, text);
    GRegexCompileFlags flags = G_REGEX_MULTILINE | G_REGEX_RAW;
    return g_regex_match_simple(
               "(?:^|:)\\h*+print(?:\\h++(?:[\\w\\[>-]|%\\h*+[\\w(])|\\h\\h++$)|^\\h*+except\\h++\\w++,",
               code, flags, 0) ||
           (g_regex_match_simple("\\b(?:raw_input|xrange)\\(", code, flags, 0) &&
            !g_regex_match_simple("NameError|version_info|(?:def|import|as)\\h++(?:raw_input|xrange)|"
                                  "(?:raw_input|xrange)\\h*+[=,]",
                                  code, flags, 0));
}

static bool needs_python2(const char *file, const Language *language)
{
    g_autoptr(GBytes) bytes = file_read(file, TREE_MOST_BYTES, NULL);
    const char *text = bytes && g_bytes_get_size(bytes) ? g_bytes_get_data(bytes, NULL) : "";
    if (language)
        return language->driver == &driver_python && g_str_has_suffix(file, ".py") && is_python2(text);
    return g_str_has_prefix(text, "#!") && !has_python2() &&
           g_regex_match_simple("\\A#!.*python2|^[^#\\n]*\\bpython2", text, G_REGEX_MULTILINE | G_REGEX_RAW,
                                0);
}

char *source_unsupported(const char *path)
{
    g_autoptr(GError) error = NULL;
    const Language *language;
    /* A faulty languages.yaml is for program_build to report. */
    if (!languages_load(NULL))
        return NULL;
    if (!source_language(path, &language, &error))
        return g_strdup(error->message);
    g_auto(GStrv) files =
        g_file_test(path, G_FILE_TEST_IS_DIR) ? tree_list(path, true, NULL) : g_strdupv((char *[]){"", NULL});
    for (GStrv name = files; name && *name; name++) {
        g_autofree char *file = g_build_filename(path, *name, NULL);
        if (needs_python2(file, language))
            return g_strdup("it is written in Python 2, which is not supported");
    }
    g_auto(GStrv) interpreter = language ? NULL : executable_interpreter(path);
    g_autofree char *found = interpreter ? g_find_program_in_path(interpreter[0]) : NULL;
    return interpreter && !found
               ? g_strdup_printf("its #! line asks for %s, which is not installed", interpreter[0])
               : NULL;
}
