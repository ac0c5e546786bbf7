/* The values in a table's cells, and the types that they show. A message goes on from the cell's name. */
#pragma once

#include "harness/base/fault.h"
#include "harness/base/signature.h"

#define GIVE_SIGNATURE "give the types with --signature"

/* What a column's values have shown of its type so far. An empty array shows only a least depth. */
typedef struct {
    Type type;
    bool known;
} Guess;

/* The value as the site means it. `type` may be NULL; if it is of strings, they need no quotes. Whether the
 * value fits it is not checked. Free the result. */
json_t *cell_value(const char *cell, const Type *type, GError **error);

/* Widens the guess to take in a value. One of another type is bad input. */
bool guess_widen(Guess *guess, const json_t *value, GError **error);

bool is_numeric(Scalar scalar);
