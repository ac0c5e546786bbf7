/* Where the program and its data are, in a build tree or installed under any prefix. */
#pragma once

#include "harness/base/fault.h"

const char *path_self(void);

/* A shipped file, by its path in the source tree: "cases", "harness/lang/drivers". Installed, those paths
 * are under share/gridjudge. Free the result. */
char *path_data(const char *relative);

/* A page of the manual, such as "languages.md". Free the result. */
char *path_manual(const char *page);

/* A helper program that is built beside gridjudge and installed in libexec/gridjudge. Free the result. */
char *path_helper(const char *name);

/* A folder of the cache, created on demand. Where the cache cannot be written it says so once, and gives
 * a temporary folder. Other runs share it: add entries by renaming, and check them before use. */
char *path_cache(const char *name, GError **error);

/* Writes an input into the cache, for the user to find. Gives its path, or NULL if it cannot. Free the
 * result. */
char *path_keep_input(GBytes *input);
