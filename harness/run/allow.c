#include "harness/run/allow.h"

#include <errno.h>

#include "harness/base/command.h"
#include "harness/base/files.h"

static GStrv typed, real;

bool allow_paths(char *const *paths, GError **error)
{
    if (!paths)
        return true;
    typed = g_strdupv((GStrv)paths);
    real = g_new0(char *, g_strv_length(typed) + 1);
    for (size_t i = 0; paths[i]; i++)
        if (!(real[i] = realpath(paths[i], NULL)))
            return fault_input(error, "--allow %s: %s", paths[i], g_strerror(errno));
    return true;
}

void allow_also(const char *path)
{
    g_auto(GStrv) before = real;
    real = command_join(before, COMMAND_WORDS(path));
}

char *const *allowed_paths_as_typed(void)
{
    return typed;
}

char *const *allowed_paths(void)
{
    return real;
}

bool path_is_under(const char *path, char *const *paths)
{
    g_autofree char *file = realpath(path, NULL);
    EACH_WORD (each, paths) {
        g_autofree char *folder = realpath(each, NULL);
        if (file && folder && (!folder[1] || starts_with_folder(file, folder)))
            return true;
    }
    return false;
}
