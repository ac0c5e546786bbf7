/* What the user lets contained programs read, with --allow. It holds for every job of this process. */
#pragma once

#include "harness/base/fault.h"

/* Call it once, before any job. `paths` may be NULL; one that does not exist is bad input. */
bool allow_paths(char *const *paths, GError **error);

/* Allows one more real path, in a process that allows some. */
void allow_also(const char *path);

/* As they were typed, and as real paths. Both are NULL where nothing is allowed. */
char *const *allowed_paths_as_typed(void);
char *const *allowed_paths(void);

/* Whether an existing file is one of `paths`, which may be NULL, or lies in one of them. */
bool path_is_under(const char *path, char *const *paths);
