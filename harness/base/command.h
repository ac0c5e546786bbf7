/* Command lines and environments are made with a GStrvBuilder. GLib 2.68 only adds one word at a time. */
#pragma once

#include <glib.h>

/* Some words as a list, which lasts until the end of the block. A word that is NULL ends it early. */
#define COMMAND_WORDS(...) ((GStrv)(const char *[]){__VA_ARGS__, NULL})

#define command_add(command, ...) command_add_all(command, COMMAND_WORDS(__VA_ARGS__))
void command_add_all(GStrvBuilder *command, char *const *words); /* `words` may be NULL */
void command_add_printf(GStrvBuilder *command, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A whole command in one call, from two lists that may be NULL or from words. Free the result. */
GStrv command_join(char *const *first, char *const *rest);
#define command_line(...) g_strdupv(COMMAND_WORDS(__VA_ARGS__))
