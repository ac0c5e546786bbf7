/* judge --watch: does the rest of the command again, in a child process, whenever a file is saved. */
#pragma once

#include "harness/base/fault.h"

/* What one run leaves for the next. */
typedef struct {
    char failed_case[1024];
    char gist[400]; /* of a failure, for the last line, since a long report scrolls away */
} Memo;

/* Returns in each child, and in the process that watches only for a fault, with NULL. That one ends on an
 * interrupt, or if the first run meets bad input. No thread may have been started. `paths` are programs or
 * inputs; `shown` names them for the user. */
Memo *watch_files(char *const *paths, const char *shown, GError **error);
