/* Estimates from noisy timings, with their intervals. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* A ratio of times, and bounds for it. */
typedef struct {
    double ratio, low, high;
} Estimate;

static const double INTERVAL_RISK = 0.025; /* on each side: 95% intervals */

/* From at least two pairs, each given as log(time / the baseline's time). `risk` is the chance that the true
 * ratio lies below `low`, and also that it lies above `high`. */
Estimate estimate_ratio(const double *logs, size_t count, double risk);

/* The ratio of two estimates that were made apart. */
Estimate estimate_quotient(Estimate over, Estimate under);

/* How far from 1 a ratio must be to count as a difference, and how near to count as none. */
typedef struct {
    double least_effect, same_within;
} Resolution;

/* Two copies of one program differ by a percent or two, in where their pages happen to lie. */
static const Resolution TIMED = {1.02, 1.05}, COUNTED = {1.002, 1.005};

/* "faster", "slower", "same" or "unsure". */
const char *estimate_verdict(Estimate estimate, Resolution resolution);

/* Whether more of the runs met a busy machine than an estimate trims away. */
static inline bool mostly_busy(size_t busy, size_t all)
{
    return busy > all / 5;
}

typedef struct {
    double x, y;
} Point;

/* `margin` is half the width of the 95% interval; NAN for two points, which any line fits. */
typedef struct {
    double slope, margin;
} Fit;

/* By least squares, through points of at least two different x. */
Fit fit_line(const Point *points, size_t count);

/* The value that Student's t exceeds with the chance `risk`, which is below one half. */
double student_bound(double risk, size_t freedom);
