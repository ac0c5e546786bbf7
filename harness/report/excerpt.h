/* The part of a failure's text that is worth reading. Each result lasts as long as the page. */
#pragma once

#include "harness/report/page.h"

/* The first and last lines of a long text, and both ends of a long line. */
const char *excerpt(Page *page, const char *text);

/* A listing of that excerpt. The second leaves out an empty text, where the first says "(nothing)". */
void list_excerpt(Page *page, const char *label, const char *text);
void list_if_any(Page *page, const char *label, const char *text);

/* The lines round the byte at `offset`, which is marked in `tone`, with tabs and trailing spaces made
 * visible. `caret` adds a line that points at it. */
const char *excerpt_at(Page *page, const char *text, double offset, const char *tone, bool caret);
