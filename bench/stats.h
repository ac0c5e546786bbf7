/* How much slower one program is than another, from runs made in pairs. */
#pragma once

#include <stddef.h>

/* A ratio of times, and bounds for it. */
typedef struct {
    double ratio, low, high;
} Estimate;

static const double INTERVAL_RISK = 0.025; /* on each side: 95% intervals */

/* From at least two pairs, each given as log(time / the baseline's time). `risk` is the chance that the true
 * ratio lies below `low`, and also that it lies above `high`. */
Estimate estimate_ratio(const double *logs, size_t count, double risk);

/* "faster", "slower", "same" or "unsure". */
const char *estimate_verdict(Estimate estimate);

/* The value that Student's t exceeds with the chance `risk`, which is below one half. */
double student_bound(double risk, size_t freedom);
