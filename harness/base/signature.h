/* The function that a solution defines, as function.yaml states it. */
#pragma once

#include <stddef.h>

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
