#include "harness/lang/executable.h"

#include <stdio.h>
#include <stdlib.h>

#include "harness/base/command.h"
#include "harness/lang/tool.h"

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

/* Its language goes by its name, or by its interpreter's with a version after it: either may be a shim. */
static const Tool *find_interpreter(const char *interpreter, GError **error)
{
    const GPtrArray *languages = languages_load(error);
    if (!languages)
        return NULL;
    g_autofree char *name = g_path_get_basename(interpreter);
    EACH_ITEM (const Language, language, languages)
        if (g_str_equal(name, language->name) ||
            (language->interpreter && g_str_has_prefix(name, language->interpreter)))
            return tool_find(interpreter, language, error);
    return tool_find(interpreter, NULL, error);
}

bool executable_command(const char *path, const char *folder, GStrv *argv, GStrv *readable, GError **error)
{
    g_autofree char *real = realpath(path, NULL);
    if (!real)
        return fault_input(error, "cannot read %s: %s", path, g_strerror(errno));
    g_auto(GStrv) interpreter = executable_interpreter(real);
    const Tool *tool = interpreter ? find_interpreter(interpreter[0], error) : NULL;
    if (interpreter && !tool)
        return false;
    if (!interpreter && !g_file_test(real, G_FILE_TEST_IS_EXECUTABLE))
        return fault_input(error, "%s is not executable: use chmod +x", path);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new(), paths = g_strv_builder_new();
    if (tool) {
        g_strv_builder_add(words, tool->path);
        command_add_all(words, interpreter + 1);
        command_add_all(paths, tool->readable);
    }
    g_strv_builder_add(words, real);
    command_add(paths, real, folder);
    *argv = g_strv_builder_end(words);
    *readable = g_strv_builder_end(paths);
    return true;
}
