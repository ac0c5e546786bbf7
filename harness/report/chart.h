/* The charts of the HTML page, styled by page.css. */
#pragma once

#include "harness/report/page.h"

/* Each ratio with its interval, on a logarithmic axis. */
void chart_ratios(Page *page, const GPtrArray *comparisons);

/* Time against cells, both logarithmic: a line for each array of results. */
void chart_growth(Page *page, const GPtrArray *solutions, Key measure);
