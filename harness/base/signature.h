/* The function that a solution defines, as function.yaml states it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum { TYPE_INT, TYPE_LONG, TYPE_DOUBLE, TYPE_BOOL, TYPE_STRING } Scalar;

typedef struct {
    Scalar scalar;
    int depth; /* levels of array: 0, 1 or 2 */
} Type;

typedef struct {
    char *name;
    Type type;
} Parameter;

/* All names are plain ASCII identifiers, so they are safe in source code. */
typedef struct {
    char *name;
    Parameter *parameters;
    size_t count;
    Type returns;
} Signature;

static const char *const SCALAR_NAMES[] = {
    [TYPE_INT] = "int",   [TYPE_LONG] = "long",     [TYPE_DOUBLE] = "double",
    [TYPE_BOOL] = "bool", [TYPE_STRING] = "string",
};

/* Takes "long[][]" as well as "const vector<vector<long long>>&". `place` is for messages. */
bool type_parse(const char *text, Type *type, const char *place, GError **error);

/* As function.yaml has it: "int[][]". Free the result. */
static inline char *type_text(Type type)
{
    return g_strdup_printf("%s%.*s", SCALAR_NAMES[type.scalar], 2 * type.depth, "[][]");
}
