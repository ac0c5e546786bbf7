/* The top of a stress report. All take what result_safe returns. */
#pragma once

#include "harness/report/page.h"

/* The first line, and under it the result's note. */
void stress_headline(Page *page, const json_t *result, const char *title);

/* "a.py, b.py and c.py". */
const char *stress_everyone(Page *page, const json_t *result);

/* The counterexample, and what each solution made of it. `board` is its input if that can be drawn, or NULL.
 * It fails as report_text does. */
bool stress_found(Page *page, const json_t *result, const Input *board, GError **error);
