/* More examples for a problem that exists, as a person pastes or types them. */
#pragma once

#include "harness/problem/function.h"

typedef struct {
    char *place;            /* for messages: "rows.txt:3" */
    GBytes *input, *answer; /* as a case's files hold them; the answer is NULL if the row has none */
} PastedRow;

/* Of PastedRow, at least one. For a function they are rows of its table, with or without the header and the
 * result. With no signature they are the blocks of a standard-input problem. `name` is for messages. */
GPtrArray *rows_read(GBytes *text, const char *name, const Signature *signature, GError **error);
