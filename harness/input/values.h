/* JSON values that fit a signature's types. What does not fit is bad input. */
#pragma once

#include "harness/base/fault.h"
#include "harness/base/signature.h"

/* The value as that type holds it: 7.0 as an int is 7, and 7 as a double is 7.0. If it does not fit, the
 * message says which element of `name` is at fault. Free the result. */
json_t *value_as(Type type, json_t *value, const char *name, GError **error);

/* A value of some type, as JSON under jansson's `flags`, and with 0.1 where that would write
 * 0.10000000000000001. */
void value_append_line(GString *text, const json_t *value, size_t flags);

/* Reads a value for each parameter from the text of `file`, and gives them compactly, one a line. Free the
 * result. */
GBytes *values_read(const Parameter *parameters, size_t count, GBytes *text, const char *file,
                    GError **error);
