/* Command lines and environments are made with a GStrvBuilder. GLib 2.68 only adds one word at a time. */
#pragma once

#include <glib.h>

void command_add(GStrvBuilder *command, ...) G_GNUC_NULL_TERMINATED;
void command_add_all(GStrvBuilder *command, char *const *words); /* `words` may be NULL */
void command_add_printf(GStrvBuilder *command, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A whole command in one call. Free the result. */
GStrv command_line(const char *program, ...) G_GNUC_NULL_TERMINATED;
