/* A package's programs are not always built as they lie: it may add files to them, and fill in constants. */
#pragma once

#include "harness/problem/problem.h"

/* The path to build a SOLUTION from: `name` itself, or a temporary copy that has the package's include/ files
 * beside it and its constants filled in. `*entry`, which starts as NULL, may be set to the file or class to
 * start from. Free both. */
char *copy_solution(const Problem *problem, const char *name, char **entry, GError **error);

/* A temporary copy of one of the package's programs, with the constants filled in. Free the result. */
char *copy_program(const Problem *problem, const char *path, GError **error);

/* Whether copy_workspace would make a folder. */
bool needs_workspace(const Problem *problem, const Case *test, const char *solution);

/* Sets `folder` to a new working folder with the files that a program may open, or to NULL if there are none:
 * the case's NAME.files/, and what include/ has for the solution. `test` and `solution` may be NULL.
 * The caller removes the folder and frees the path. */
bool copy_workspace(const Problem *problem, const Case *test, const char *solution, char **folder,
                    GError **error);
