#include "harness/lang/language.h"

const Language *language_of(const GPtrArray *languages, const char *path)
{
    const char *extension = strrchr(path, '.');
    for (guint i = languages->len; extension && i-- > 0;) {
        const Language *language = languages->pdata[i];
        if (g_strv_contains((const char *const *)language->extensions, extension))
            return language;
    }
    g_autofree char *lower = extension ? g_ascii_strdown(extension, -1) : NULL;
    return lower && strcmp(lower, extension) != 0 ? language_of(languages, lower) : NULL;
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
