#include "harness/lang/language.h"

#include "harness/base/paths.h"

static const Language *preferred;

bool language_prefer(const char *name, GError **error)
{
    const GPtrArray *languages = name ? languages_load(error) : NULL;
    if (!languages)
        return !name;
    g_autoptr(GString) known = g_string_new(NULL);
    EACH_ITEM (const Language, language, languages) {
        preferred = g_str_equal(language->name, name) ? language : preferred;
        g_string_append_printf(known, "%s%s", known->len ? ", " : "", language->name);
    }
    return preferred ||
           fault_input(error, "there is no language '%s'; the known ones are %s", name, known->str);
}

const char *language_preferred(void)
{
    return preferred ? preferred->name : NULL;
}

static bool claims(const Language *language, const char *path)
{
    const char *extension = strrchr(path, '.');
    return language && extension && g_strv_contains((const char *const *)language->extensions, extension);
}

const Language *language_of(const GPtrArray *languages, const char *path)
{
    if (claims(preferred, path))
        return preferred;
    for (guint i = languages->len; i-- > 0;)
        if (claims(languages->pdata[i], path))
            return languages->pdata[i];
    const char *extension = strrchr(path, '.');
    g_autofree char *lower = extension ? g_ascii_strdown(extension, -1) : NULL;
    return lower && strcmp(lower, extension) != 0 ? language_of(languages, lower) : NULL;
}

const Language *language_of_script(const GPtrArray *languages, const char *path, const char *interpreter)
{
    const Language *usual = language_of(languages, path);
    if (!usual || usual == preferred || !interpreter)
        return usual;
    g_autofree char *name = g_path_get_basename(interpreter);
    EACH_ITEM (const Language, language, languages)
        if (language->optional && claims(language, path) && !g_strcmp0(language->interpreter, name) &&
            language_is_installed(language))
            return language;
    return usual;
}

char *language_advice(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    const char *extension = strrchr(name, '.');
    if (!extension || extension == name)
        return g_strdup("");
    g_autofree char *manual = path_manual("languages.md");
    return g_strdup_printf("\nTo add a language, put a line like this in %s/gridjudge/languages.yaml:\n"
                           "  NAME: {extensions: [%s], compile: \"COMPILER {main} -o program\", run: "
                           "\"{folder}/program\"}\n"
                           "That runs programs which read standard input. To have a function called, see %s",
                           g_get_user_config_dir(), extension, manual);
}

char *languages_extensions(const GPtrArray *languages)
{
    GString *text = g_string_new(NULL);
    EACH_ITEM (const Language, language, languages)
        g_string_append_printf(text, "%s%s", text->len ? " " : "", language->extensions[0]);
    return g_string_free(text, false);
}

bool language_is_installed(const Language *language)
{
    EACH_WORD (tool, language->tools) {
        g_autofree char *path = g_find_program_in_path(tool);
        if (!path)
            return false;
    }
    return true;
}
