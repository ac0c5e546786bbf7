/* Compilers and interpreters: where they really are, and what a contained job must read to use them. */
#pragma once

#include "harness/lang/language.h"

typedef struct {
    char *path;     /* absolute, and past any version manager's shim */
    char *identity; /* changes when the tool is replaced */
    GStrv readable;
} Tool;

/* Looks a name up in PATH. `language` (may be NULL) tells the package to install and how to get past a shim.
 * A missing tool is the judge's fault. The result is found once and kept; safe from any thread. */
const Tool *tool_find(const char *name, const Language *language, GError **error);

/* Finds all the tools of a language (may be NULL), and lists what they must read, and then two folders that
 * may be NULL. Free the result. */
GStrv tools_readable(const Language *language, const char *prepared, const char *built, GError **error);

/* The path of a tool that was found before; NULL for NULL. */
const char *tool_path(const char *name);
