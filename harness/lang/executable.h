/* Files that run as they are: machine code, and scripts with a #! line. */
#pragma once

#include "harness/base/fault.h"

/* The words of a file's #! line, less a leading /usr/bin/env; NULL if it has none. Free the result. */
GStrv executable_interpreter(const char *path);

/* Whether the file is machine code. Its mode cannot tell: on a Windows drive every file is executable. */
bool executable_is_binary(const char *path);

/* Gives the words that start the file, and the paths to read: theirs, and `folder` unless that is NULL. Free
 * both. */
bool executable_command(const char *path, const char *folder, GStrv *argv, GStrv *readable, GError **error);
