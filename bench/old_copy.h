/* A user's solution as it was at a commit of their own repository. */
#pragma once

#include "harness/base/fault.h"

/* Copies the file or folder, with what it may read there (headers, and what --allow names), to a temporary
 * folder. The repository's working tree and index stay as they are. Sets `*copy` to a path to free, or to
 * NULL if the commit lacks the solution. */
bool old_copy(const char *solution, const char *ref, char **copy, GError **error);
