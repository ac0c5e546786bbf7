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
