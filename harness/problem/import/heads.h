/* The head of `solution`, as a source file or the site's editor shows it. It is read from the text, not by a
 * compiler, so its types are hints: people change them, and Python and JavaScript have none. */
#pragma once

#include "harness/problem/function.h"

#define UNKNOWN_TYPE ((Type){.depth = -1})

static inline bool type_is_known(Type type)
{
    return type.depth >= 0;
}

typedef struct {
    Signature *signature;
    char *path; /* of its file, or NULL */
} Head;

/* An empty list of Head, for the functions below to add to. Free the result. */
GPtrArray *heads_new(void);

/* Each definition in the code. */
void heads_add(GPtrArray *heads, const char *code, const char *path);

/* A file that has none is bad input. */
bool heads_add_file(GPtrArray *heads, const char *path, GError **error);

/* Those of every source file in the folder that can be read. */
void heads_add_folder(GPtrArray *heads, const char *folder);

/* The paths of a folder's source files. Free the result. */
GStrv folder_sources(const char *folder);

/* The first with `count` parameters that has types, or else the first with that many; or NULL. */
const Head *heads_choose(const GPtrArray *heads, size_t count);
