/* Why a file of a problem package cannot be run here, so that it is skipped and not blamed. */
#include "harness/base/command.h"
#include "harness/base/files.h"
#include "harness/base/regex.h"
#include "harness/lang/executable.h"
#include "harness/lang/source.h"

static bool is_unsupported_code(const Driver *driver, const char *text)
{
    g_autofree char *code = driver->unsupported_code ? driver_code(driver, text) : NULL;
    return regex_matches(driver->unsupported_code, code) && !regex_matches(driver->unsupported_unless, text);
}

static bool starts_missing_tool(const char *script, const char *tool)
{
    g_autofree char *use = regex_find_name("(?m)\\A#!.*{name}|^[^#\\n]*\\b{name}", tool, script);
    g_autofree char *path = use ? g_find_program_in_path(tool) : NULL;
    /* A version manager has a shim for it even where no such version is in use. */
    return use && !(path && executable_is_binary(path));
}

/* The name of an unsupported version that the file needs, or NULL. `language` is NULL for a script. */
static const char *version_needed(const GPtrArray *languages, const char *path, const Language *language)
{
    g_autoptr(GBytes) bytes = file_read(path, FILESET_MOST_BYTES, NULL);
    const char *text = bytes && g_bytes_get_size(bytes) ? g_bytes_get_data(bytes, NULL) : "";
    EACH_ITEM (const Language, each, languages) {
        bool own = each == language && g_str_has_suffix(path, each->extensions[0]);
        bool script = !language && g_str_has_prefix(text, "#!");
        const Driver *driver = own || script ? driver_load(each->driver, NULL) : NULL;
        if (driver && driver->unsupported &&
            (own ? is_unsupported_code(driver, text)
                 : driver->unsupported_tool && starts_missing_tool(text, driver->unsupported_tool)))
            return driver->unsupported;
    }
    return NULL;
}

char *source_unsupported(const char *path)
{
    g_autoptr(GError) error = NULL;
    const Language *language;
    /* A faulty languages.yaml is for program_build to report. */
    const GPtrArray *languages = languages_load(NULL);
    if (!languages)
        return NULL;
    if (!source_language(path, &language, &error))
        return g_strdup(error->message);
    if (language && language->optional && !language_is_installed(language))
        return g_strdup_printf("%s is not installed (the Debian package %s)", language->name,
                               language->package);
    g_auto(GStrv) files =
        g_file_test(path, G_FILE_TEST_IS_DIR) ? folder_files(path, true, NULL) : command_line("");
    EACH_WORD (name, files) {
        g_autofree char *file = g_build_filename(path, name, NULL);
        const char *version = version_needed(languages, file, language);
        if (version)
            return g_strdup_printf("it is written in %s, which is not supported", version);
    }
    g_auto(GStrv) interpreter = language ? NULL : executable_interpreter(path);
    g_autofree char *found = interpreter ? g_find_program_in_path(interpreter[0]) : NULL;
    return interpreter && !found
               ? g_strdup_printf("its #! line asks for %s, which is not installed", interpreter[0])
               : NULL;
}
