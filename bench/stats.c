#include "bench/stats.h"

#include <glib.h>
#include <math.h>

#include "harness/base/median.h"

/* Two copies of one program differ by a percent or two, in where their pages happen to lie. */
static const double LEAST_EFFECT = 1.02, SAME_WITHIN = 1.05;

/* The chance that |t| is under sqrt(freedom) * tan(angle): for whole degrees of freedom, a finite series. */
static double student_within(double angle, size_t freedom)
{
    double cosine = cos(angle), term = freedom % 2 ? cosine : 1, sum = 0;
    for (size_t power = freedom % 2; power + 2 <= freedom; power += 2) {
        sum += term;
        term *= cosine * cosine * (double)(power + 1) / (double)(power + 2);
    }
    return freedom % 2 ? (angle + sin(angle) * sum) / G_PI_2 : sin(angle) * sum;
}

double student_bound(double risk, size_t freedom)
{
    double low = 0, high = G_PI_2;
    for (int step = 0; step < 48; step++) {
        double middle = (low + high) / 2;
        *(student_within(middle, freedom) < 1 - 2 * risk ? &low : &high) = middle;
    }
    return sqrt((double)freedom) * tan(low);
}

/* Tukey and McLaughlin's interval for a trimmed mean. Timing noise comes as rare, large spikes, which would
 * drag a plain mean and swell its interval; so the highest and the lowest fifth count only as extremes. */
Estimate estimate_ratio(const double *logs, size_t count, double risk)
{
    g_autofree double *sorted = sorted_copy(logs, count);
    size_t cut = count / 5, kept = count - 2 * cut;
    double least = sorted[cut], most = sorted[count - 1 - cut], sum = 0, squares = 0;
    for (size_t i = cut; i < count - cut; i++)
        sum += sorted[i];
    double mean = sum / (double)kept, clamped_mean = (sum + (double)cut * (least + most)) / (double)count;
    for (size_t i = 0; i < count; i++)
        squares += pow(CLAMP(sorted[i], least, most) - clamped_mean, 2);
    double margin = student_bound(risk, kept - 1) * sqrt(squares / (double)(kept * (kept - 1)));
    return (Estimate){.ratio = exp(mean), .low = exp(mean - margin), .high = exp(mean + margin)};
}

const char *estimate_verdict(Estimate estimate)
{
    if (estimate.low > 1 / SAME_WITHIN && estimate.high < SAME_WITHIN)
        return "same";
    if (estimate.low > LEAST_EFFECT)
        return "slower";
    return estimate.high < 1 / LEAST_EFFECT ? "faster" : "unsure";
}
