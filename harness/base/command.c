#include "harness/base/command.h"

static void add_each(GStrvBuilder *command, va_list words)
{
    for (const char *word; (word = va_arg(words, const char *));)
        g_strv_builder_add(command, word);
}

void command_add(GStrvBuilder *command, ...)
{
    va_list words;
    va_start(words, command);
    add_each(command, words);
    va_end(words);
}

void command_add_all(GStrvBuilder *command, char *const *words)
{
    for (; words && *words; words++)
        g_strv_builder_add(command, *words);
}

void command_add_printf(GStrvBuilder *command, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *word = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_strv_builder_add(command, word);
}

GStrv command_line(const char *program, ...)
{
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    g_strv_builder_add(command, program);
    va_list words;
    va_start(words, program);
    add_each(command, words);
    va_end(words);
    return g_strv_builder_end(command);
}
