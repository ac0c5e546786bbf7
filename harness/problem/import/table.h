/* The table of examples, found on its page and cut into cells. */
#pragma once

#include "harness/problem/import/page.h"

enum { EXAMPLES_MOST_ROWS = 10000 };

/* A pattern for the line that heads most such tables, as the site has it. */
#define TABBED_HEADER "\\S\t(?:result|return|answer)\\h*+$"

typedef struct {
    size_t line;
    GStrv cells;
} ExampleRow;

/* Of ExampleRow: the header, then at least one row, all with the same number of cells, two or more.
 * `*remark`, which starts as 0, gets the first line below them that was passed over and may have been meant
 * as a row. Free the result. */
GPtrArray *example_rows(const Page *page, size_t *remark, GError **error);

/* Of ExampleRow: every line that has a cell, whatever it holds. Free the result. */
GPtrArray *lines_as_rows(const Page *page, GError **error);

/* An empty list of them, and one more, which takes over the cells. */
GPtrArray *example_rows_new(void);
void example_rows_add(GPtrArray *rows, size_t line, GStrv cells);

/* Whether a column's title is one of the site's words for the result. */
bool names_the_result(const char *title);
