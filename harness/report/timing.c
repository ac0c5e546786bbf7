#include "harness/report/timing.h"

#include <math.h>

#include "harness/base/median.h"

/* Where the ends of an interval are further apart than this factor, percentages mislead. */
static const double WIDE_INTERVAL = 2;

double timing_median(const json_t *timed, const char *measure)
{
    size_t count = field_count(timed, measure);
    if (!count)
        return 0;
    g_autofree double *samples = g_new(double, count);
    for (size_t i = 0; i < count; i++)
        samples[i] = json_number_value(json_array_get(json_object_get(timed, measure), i));
    return median(samples, count);
}

const char *timing_measure(const GPtrArray *results)
{
    for (size_t i = 0; i < results->len; i++)
        if (field_count(results->pdata[i], "process_ms") && !field_count(results->pdata[i], "solve_ms"))
            return "process_ms";
    return "solve_ms";
}

const char *timing_size(const json_t *timed)
{
    return field_text(timed, field_set(timed, "size") ? "size" : "board");
}

static const char *factors(Page *page, double low, double high)
{
    return page_text(page, "%.*f…%.*f×", low < 10, low, high < 10, high);
}

/* Adding zero turns -0 into 0. */
static const char *percentages(Page *page, double low, double high)
{
    return page_text(page, "%+.0f…%+.0f%%", floor((low - 1) * 100), ceil((high - 1) * 100) + 0.0);
}

const char *timing_ratio(Page *page, const json_t *comparison)
{
    double ratio = field_number(comparison, "ratio"), low = field_number(comparison, "low"),
           high = field_number(comparison, "high");
    const char *verdict = field_text(comparison, "verdict");
    bool faster = strcmp(verdict, "faster") == 0, wide = high > WIDE_INTERVAL * low;
    if (faster || strcmp(verdict, "slower") == 0) {
        const char *tone = field_is(comparison, "gate", "tripped") ? BAD : faster ? GOOD : PLAIN;
        const char *interval = !wide    ? page_text(page, "±%.0f%%", ceil((sqrt(high / low) - 1) * 100))
                               : faster ? factors(page, 1 / high, 1 / low)
                                        : factors(page, low, high);
        return page_text(page, "%s%s× %s" FAINT " %s" PLAIN, tone,
                         page_figure(page, faster ? 1 / ratio : ratio), verdict, interval);
    }
    return page_text(page, "%s%s" FAINT " %s" PLAIN, strcmp(verdict, "same") ? WARN : PLAIN, verdict,
                     wide ? factors(page, low, high) : percentages(page, low, high));
}

const char *timing_sentence(Page *page, const json_t *comparison)
{
    return page_text(page, "%s takes %s times as long as %s (%s to %s) on %s, %s",
                     field_text(comparison, "solution"), page_figure(page, field_number(comparison, "ratio")),
                     field_text(comparison, "baseline"), page_figure(page, field_number(comparison, "low")),
                     page_figure(page, field_number(comparison, "high")), field_text(comparison, "board"),
                     field_is(comparison, "measure", "solve") ? "solve alone" : "whole process");
}

bool timing_compares(const json_t *comparison, const json_t *timed)
{
    return field_same(comparison, timed, "index") && field_same(comparison, timed, "solution") &&
           field_same(comparison, timed, "board") && field_same(comparison, timed, "problem");
}
