#include "harness/base/command.h"

#include "harness/base/each.h"

void command_add_all(GStrvBuilder *command, char *const *words)
{
    EACH_WORD (word, words)
        g_strv_builder_add(command, word);
}

void command_add_printf(GStrvBuilder *command, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *word = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_strv_builder_add(command, word);
}

GStrv command_join(char *const *first, char *const *rest)
{
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    command_add_all(command, first);
    command_add_all(command, rest);
    return g_strv_builder_end(command);
}
