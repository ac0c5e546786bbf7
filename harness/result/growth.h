/* How time grows with size, from the timings of a bench result. */
#pragma once

#include "harness/result/result.h"

/* The result's `growth`, as docs/formats.md describes it. Of two timings of one input, the later counts. */
json_t *result_growth(const json_t *result);

/* The size of a timing's input, or 0. An early result has only a board's cells. */
double timed_size(const json_t *timed);

/* What a timing typically took by a measure, such as "solve": milliseconds or instructions; 0 if it has none.
 */
double timed_typical(const json_t *timed, const char *measure);

/* The same over all the inputs of its size that were measured, which are what growth is fitted to. */
double timed_at_size(const json_t *timed, const char *measure);
