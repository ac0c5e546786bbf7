#include "harness/report/timing.h"

#include <math.h>

#include "harness/base/median.h"

/* Where the ends of an interval are further apart than this factor, percentages mislead. */
static const double WIDE_INTERVAL = 2;

double timing_median(const json_t *timed, Key measure)
{
    size_t count = field_count(timed, measure);
    if (!count)
        return 0;
    g_autofree double *samples = g_new(double, count);
    for (size_t i = 0; i < count; i++)
        samples[i] = json_number_value(json_array_get(field_get(timed, measure), i));
    return median(samples, count);
}

Key timing_measure(const GPtrArray *results)
{
    EACH_ITEM (const json_t, timed, results)
        if (field_count(timed, KEY_process_ms) && !field_count(timed, KEY_solve_ms))
            return KEY_process_ms;
    return KEY_solve_ms;
}

const char *timing_size(const json_t *timed)
{
    const char *label = field_text(timed, KEY_board), *space = strrchr(label, ' ');
    return space ? space + 1 : label;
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
    double ratio = field_number(comparison, KEY_ratio), low = field_number(comparison, KEY_low),
           high = field_number(comparison, KEY_high);
    const char *verdict = field_text(comparison, KEY_verdict);
    bool faster = strcmp(verdict, "faster") == 0, wide = high > WIDE_INTERVAL * low;
    if (faster || strcmp(verdict, "slower") == 0) {
        const char *tone = field_is(comparison, KEY_gate, "tripped") ? BAD : faster ? GOOD : PLAIN;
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
    return page_text(
        page, "%s takes %s times as long as %s (%s to %s) on %s, %s", field_text(comparison, KEY_solution),
        page_figure(page, field_number(comparison, KEY_ratio)), field_text(comparison, KEY_baseline),
        page_figure(page, field_number(comparison, KEY_low)),
        page_figure(page, field_number(comparison, KEY_high)), field_text(comparison, KEY_board),
        field_is(comparison, KEY_measure, "solve") ? "solve alone" : "whole process");
}

bool timing_compares(const json_t *comparison, const json_t *timed)
{
    return field_same(comparison, timed, KEY_index) && field_same(comparison, timed, KEY_solution) &&
           field_same(comparison, timed, KEY_board) && field_same(comparison, timed, KEY_problem);
}
