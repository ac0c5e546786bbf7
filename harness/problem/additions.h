/* New cases for a problem's folder. They are gathered first, and then written together or not at all.
 *
 * A case is named for a hash of its input, and both its files have one spelling. So two people who add to
 * one folder get different names for different cases, and the very same files for the same case. */
#pragma once

#include "harness/problem/problem.h"

typedef struct {
    char *name;        /* as the loaded problem will name it */
    const char *group; /* the folder under data/secret; in a plain folder, the start of the name */
    char *input_path, *answer_path;
    GBytes *input, *answer;
} Addition;

typedef struct {
    const Problem *problem;
    GPtrArray *added;        /* of Addition */
    GHashTable *old, *fresh; /* from the hash of an input to its Case, and to its Addition */
} Additions;

/* Reads the inputs that the problem has. Clear the additions whether this succeeds or not. */
bool additions_open(Additions *additions, const Problem *problem, GError **error);
void additions_clear(Additions *additions);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Additions, additions_clear)

/* These two give text as it will be stored, or refuse what does not fit the function. `name` is for messages.
 * Free the result. */
GBytes *addition_input(const Problem *problem, GBytes *text, const char *name, GError **error);
GBytes *addition_answer(const Problem *problem, GBytes *text, const char *name, GError **error);

/* The rest take such texts. This gives the name of the case, old or new, that has the input; or NULL. Blanks
 * that end a line or the text make no difference. */
const char *additions_find(const Additions *additions, GBytes *input);

/* The answer of the case that additions_find found. Free the result. */
GBytes *additions_answer(const Additions *additions, GBytes *input, GError **error);

/* `group` is borrowed. */
const Addition *additions_add(Additions *additions, const char *group, GBytes *input, GBytes *answer);

/* It never replaces a file, and after a failure the folder is as it was. */
bool additions_write(const Additions *additions, GError **error);
