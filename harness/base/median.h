#pragma once

#include <stddef.h>

/* Free the result. */
double *sorted_copy(const double *values, size_t count);

/* Of at least one value. */
double median(const double *values, size_t count);
