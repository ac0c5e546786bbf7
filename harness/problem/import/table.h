/* The site's table of examples, as it arrives from the clipboard, cut into cells. */
#pragma once

#include "harness/base/fault.h"

enum { EXAMPLES_MOST_BYTES = 4 << 20, EXAMPLES_MOST_ROWS = 10000 };

typedef struct {
    size_t line;
    GStrv cells;
} ExampleRow;

/* Of ExampleRow: the header, then at least one row, all with the same number of cells, two or more.
 * `name` is for messages. `*remark`, which starts as 0, gets the first line below them that was passed over.
 */
GPtrArray *example_rows(GBytes *text, const char *name, size_t *remark, GError **error);

/* Whether a column's title is one of the site's words for the result. */
bool names_the_result(const char *title);
