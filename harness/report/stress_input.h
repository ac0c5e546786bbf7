/* The parts of a stress report that are about inputs which are no boards. All take what result_safe returns.
 */
#pragma once

#include "harness/report/page.h"

/* A function's arguments as `name = value` after a margin, or standard input as it is. If it is long it is
 * cut, and then has a FAINT part. */
const char *stress_input(Page *page, const json_t *result, const json_t *found, int margin);

/* Where to get one that is too long to show. */
void stress_whole_input(Page *page, const json_t *found);

/* The unread lines and guessed bounds, if there are any, under a sentence that says why they matter. */
void stress_doubts(Page *page, const json_t *result, const char *why);

/* How many inputs were passed over and why, if any were; and their number. */
void stress_passed_over(Page *page, const json_t *result);
double stress_count_passed_over(const json_t *result);

/* How time grows with size, if that is known. */
void stress_growth(Page *page, const json_t *result);
