#include "harness/report/timing.h"

#include <math.h>

static int ascending(const void *a, const void *b)
{
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

double timing_median(const json_t *timed, const char *measure)
{
    size_t count = field_count(timed, measure);
    if (!count)
        return 0;
    g_autofree double *samples = g_new(double, count);
    for (size_t i = 0; i < count; i++)
        samples[i] = json_number_value(json_array_get(json_object_get(timed, measure), i));
    qsort(samples, count, sizeof *samples, ascending);
    return samples[(count - 1) / 2] / 2 + samples[count / 2] / 2;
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
    const char *board = field_text(timed, "board"), *space = strrchr(board, ' ');
    return space ? space + 1 : board;
}

const char *timing_ratio(Page *page, const json_t *comparison)
{
    double ratio = field_number(comparison, "ratio"), low = field_number(comparison, "low"),
           high = field_number(comparison, "high");
    const char *verdict = field_text(comparison, "verdict");
    bool faster = strcmp(verdict, "faster") == 0, tripped = field_is(comparison, "gate", "tripped");
    if (faster || strcmp(verdict, "slower") == 0)
        return page_text(page, "%s%s× %s" FAINT " ±%.0f%%" PLAIN,
                         tripped  ? BAD
                         : faster ? GOOD
                                  : PLAIN,
                         page_figure(page, faster ? 1 / ratio : ratio), verdict,
                         ceil((sqrt(high / low) - 1) * 100));
    const char *tone = strcmp(verdict, "same") ? WARN : PLAIN;
    if (high >= 10)
        return page_text(page, "%s%s" PLAIN, tone, verdict);
    return page_text(page, "%s%s" FAINT " %+.0f…%+.0f%%" PLAIN, tone, verdict, floor((low - 1) * 100),
                     ceil((high - 1) * 100));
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
