/* Reading the timings of a bench result. All take parts of what result_safe returns. */
#pragma once

#include "harness/report/page.h"

/* The median of a result's samples, or 0 if it has none. `measure` is process_ms or solve_ms. */
double timing_median(const json_t *timed, Key measure);

/* What these results are ranked by: the solve alone if all that were timed report it, else the process. */
Key timing_measure(const GPtrArray *results);

/* The end of an input's label: "4096x4096". */
const char *timing_size(const json_t *timed);

/* "1.25× slower ±3%", "unsure -3…+7%", or with a wide interval "40.0× slower 12…133×". */
const char *timing_ratio(Page *page, const json_t *comparison);

/* A comparison as a sentence, with the ends of its interval. */
const char *timing_sentence(Page *page, const json_t *comparison);

/* Whether a comparison is of this result with some baseline. */
bool timing_compares(const json_t *comparison, const json_t *timed);

/* How time grows with size, for each family that one problem's results have at several sizes. */
void growth_section(Page *page, const GPtrArray *results);

/* The HTML page's charts, styled by page.css: each ratio with its interval, and time against cells with a
 * line for each array of results. All axes are logarithmic. */
void chart_ratios(Page *page, const GPtrArray *comparisons);
void chart_growth(Page *page, const GPtrArray *solutions, Key measure);
