/* A table of examples as typed values, with the signature that they fit. */
#pragma once

#include "harness/problem/function.h"

typedef struct {
    Signature *signature;
    json_t *rows;  /* each an array of the arguments and then the result */
    size_t remark; /* the line from which text was passed over, if no heading ended the table; or 0 */
} Examples;

/* `declaration` is a signature as signature_parse takes it, or NULL to infer one. A cell whose meaning is in
 * doubt is bad input, named by its line and column. `name` is for messages. */
bool examples_parse(GBytes *table, const char *name, const char *declaration, Examples *examples,
                    GError **error);

/* Writes a problem folder. One that exists must be empty, but for what a killed import left. */
bool examples_write(const Examples *examples, const char *folder, GError **error);

void examples_clear(Examples *examples);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Examples, examples_clear)
