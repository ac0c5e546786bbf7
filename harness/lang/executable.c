#include "harness/lang/executable.h"

#include <stdio.h>
#include <stdlib.h>

#include "harness/lang/tool.h"
#include "harness/lang/words.h"

static char *first_line(const char *path)
{
    char line[512] = "";
    FILE *file = fopen(path, "re");
    bool read = file && fgets(line, sizeof line, file);
    if (file)
        fclose(file);
    return g_strdup(read ? g_strchomp(line) : "");
}

GStrv executable_interpreter(const char *path)
{
    g_autofree char *line = first_line(path);
    g_auto(GStrv) words = NULL;
    if (!g_str_has_prefix(line, "#!") || !g_shell_parse_argv(line + 2, NULL, &words, NULL))
        return NULL;
    GStrv start = words;
    if (g_str_has_suffix(words[0], "/env") && words[1])
        start += g_str_equal(words[1], "-S") && words[2] ? 2 : 1;
    return g_strdupv(start);
}

bool executable_is_binary(const char *path)
{
    g_autofree char *line = first_line(path);
    return g_str_has_prefix(line, "\177ELF");
}

/* "python" and "python3.12" are Python's too, so they may be shims. */
static const Language *language_run_by(const GPtrArray *languages, const char *interpreter)
{
    g_autofree char *name = g_path_get_basename(interpreter);
    for (guint i = 0; i < languages->len; i++) {
        const Language *language = languages->pdata[i];
        if (g_str_equal(name, language->name) ||
            (language->interpreter && g_str_has_prefix(name, language->interpreter)))
            return language;
    }
    return NULL;
}

static bool add_interpreter(GStrv interpreter, GStrv *argv, GStrv *readable, GError **error)
{
    const GPtrArray *languages = languages_load(error);
    if (!languages)
        return false;
    const Tool *tool = tool_find(interpreter[0], language_run_by(languages, interpreter[0]), error);
    if (!tool)
        return false;
    words_add(argv, tool->path);
    words_add_all(argv, interpreter + 1);
    words_add_all(readable, tool->readable);
    return true;
}

bool executable_command(const char *path, GStrv *argv, GStrv *readable, GError **error)
{
    g_autofree char *real = realpath(path, NULL);
    if (!real)
        return fault_input(error, "cannot read %s: %s", path, g_strerror(errno));
    g_auto(GStrv) interpreter = executable_interpreter(real);
    if (interpreter && !add_interpreter(interpreter, argv, readable, error))
        return false;
    if (!interpreter && !g_file_test(real, G_FILE_TEST_IS_EXECUTABLE))
        return fault_input(error, "%s is not executable: use chmod +x", path);
    words_add(argv, real);
    words_add(readable, real);
    return true;
}
