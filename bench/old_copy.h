/* A user's solution as it was at a commit of their own repository. */
#pragma once

#include "harness/base/fault.h"

typedef struct {
    char *commit; /* its hash */
    char *path;   /* NULL if the commit lacks the solution */
} OldCopy;

/* Copies the file or folder, with what it may read there (headers, and what --allow names), to a temporary
 * folder. The repository's working tree and index stay as they are. */
bool old_copy(const char *solution, const char *ref, OldCopy *copy, GError **error);
void old_copy_clear(OldCopy *copy);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OldCopy, old_copy_clear)
