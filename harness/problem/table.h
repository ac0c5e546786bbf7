/* The site's table of examples, as it arrives from the clipboard, cut into cells. */
#pragma once

#include "harness/base/fault.h"

enum { EXAMPLES_MOST_BYTES = 4 << 20, EXAMPLES_MOST_ROWS = 10000 };

typedef struct {
    size_t line;
    GStrv cells;
} ExampleRow;

/* Of ExampleRow: the header, then at least one row, all with the same number of cells, two or more.
 * `name` is for messages. */
GPtrArray *example_rows(GBytes *text, const char *name, GError **error);
