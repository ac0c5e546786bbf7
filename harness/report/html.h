/* The parts of the HTML page, which page.css styles. */
#pragma once

#include "harness/report/timing.h"

/* The number in a failure's id. Failures are numbered as they are first mentioned. */
guint html_anchor(Page *page, const json_t *subject);

void html_table(Page *page, const Table *table);

/* A square for each case of these runs, which are of one problem. */
void html_cases(Page *page, const GPtrArray *runs);

/* Each ratio with its interval; time against size, with a line for each array of results. All axes are
 * logarithmic. */
void chart_ratios(Page *page, const ProblemTimings *problem);
void chart_growth(Page *page, const GPtrArray *solutions, const char *measure);
