/* A page's examples as values, with the signature that they fit. */
#pragma once

#include "harness/problem/function.h"
#include "harness/problem/import/page.h"

/* What is known of the function from elsewhere. Either may be NULL. */
typedef struct {
    const Signature *declared; /* this binds */
    const GPtrArray *heads;    /* of Head */
} Clues;

typedef struct {
    Signature *signature; /* NULL for a standard-input problem */
    json_t *rows;         /* each an array of the arguments and then the result; or of two texts */
    bool inferred;        /* some number's type comes from the page alone */
    size_t remark;        /* the line from which text was passed over that may have been a row; or 0 */
} Examples;

/* The clues count only for a table. A cell whose meaning is in doubt is bad input, named by its line and
 * column. */
bool examples_read(const Page *page, Clues clues, Examples *examples, GError **error);

/* An example's `.in` and `.ans`, and its name: "sample/1". Free each result. */
GBytes *example_input(const Examples *examples, size_t row);
GBytes *example_answer(const Examples *examples, size_t row);
char *example_name(const Examples *examples, size_t row);

/* Makes the folder a problem, with `inputs` (may be NULL) as its inputs.yaml unless it has one. The folder
 * may hold other files, but no other part of a problem. */
bool examples_write(const Examples *examples, const char *inputs, const char *folder, GError **error);

void examples_clear(Examples *examples);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Examples, examples_clear)
