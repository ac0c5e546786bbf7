#include "harness/base/stats.h"

#include <glib.h>
#include <math.h>

#include "harness/base/median.h"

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

Estimate estimate_quotient(Estimate over, Estimate under)
{
    double ratio = over.ratio / under.ratio;
    double margin = hypot(log(over.high / over.low), log(under.high / under.low)) / 2;
    return (Estimate){.ratio = ratio, .low = ratio / exp(margin), .high = ratio * exp(margin)};
}

Fit fit_line(const Point *points, size_t count)
{
    Point mean = {0};
    for (size_t i = 0; i < count; i++) {
        mean.x += points[i].x / (double)count;
        mean.y += points[i].y / (double)count;
    }
    double xx = 0, xy = 0, yy = 0;
    for (size_t i = 0; i < count; i++) {
        double x = points[i].x - mean.x, y = points[i].y - mean.y;
        xx += x * x;
        xy += x * y;
        yy += y * y;
    }
    if (count < 3)
        return (Fit){.slope = xy / xx, .margin = NAN};
    double scatter = fmax(yy - xy * xy / xx, 0) / (double)(count - 2);
    return (Fit){.slope = xy / xx, .margin = student_bound(INTERVAL_RISK, count - 2) * sqrt(scatter / xx)};
}

const char *estimate_verdict(Estimate estimate, Resolution resolution)
{
    if (estimate.low > 1 / resolution.same_within && estimate.high < resolution.same_within)
        return "same";
    if (estimate.low > resolution.least_effect)
        return "slower";
    return estimate.high < 1 / resolution.least_effect ? "faster" : "unsure";
}
