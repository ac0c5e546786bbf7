/* Short names for the solutions of a report. */
#pragma once

#include "harness/report/read.h"

/* Cuts each path down to what tells it from the others of its problem. One that has no others is cut only if
 * `even_alone`. It changes what result_safe returned, and gives a line "short  whole" for each that it cut.
 * Free those. */
char *names_shorten(json_t *result, bool even_alone);
