/* How each solution's time grows with the size of the board. */
#include <math.h>

#include "harness/report/timing.h"

/* The slope of log time on log cells, by least squares; NAN without two timed sizes. */
static double exponent(const GPtrArray *results, Key measure)
{
    double count = 0, x_sum = 0, y_sum = 0, xx_sum = 0, xy_sum = 0;
    for (size_t i = 0; i < results->len; i++) {
        double cells = field_number(results->pdata[i], KEY_cells),
               time = timing_median(results->pdata[i], measure);
        if (cells <= 0 || time <= 0)
            continue;
        count++;
        x_sum += log(cells);
        y_sum += log(time);
        xx_sum += log(cells) * log(cells);
        xy_sum += log(cells) * log(time);
    }
    double spread = count * xx_sum - x_sum * x_sum;
    return spread > 1e-6 ? (count * xy_sum - x_sum * y_sum) / spread : NAN;
}

static const char *growth_cell(Page *page, double power)
{
    if (isnan(power))
        return "";
    const char *word = power > 2.4    ? WARN "worse than quadratic"
                       : power > 1.7  ? WARN "quadratic"
                       : power > 1.25 ? WARN "worse than linear"
                       : power > 0.75 ? FAINT "linear"
                                      : FAINT "less than linear";
    return page_text(page, "cells^%.1f  %s", power < 0 && power > -0.05 ? 0 : power, word);
}

static const char *time_cell(Page *page, const GPtrArray *results, const json_t *size, Key measure)
{
    for (size_t i = 0; i < results->len; i++) {
        const json_t *timed = results->pdata[i];
        if (field_same(timed, size, KEY_cells))
            return field_count(timed, measure) ? page_time(page, timing_median(timed, measure))
                                               : page_text(page, WARN "%s", field_text(timed, KEY_verdict));
    }
    return "";
}

static int by_cells(const void *a, const void *b)
{
    return field_compare(*(json_t *const *)a, *(json_t *const *)b, KEY_cells);
}

static void family_section(Page *page, GPtrArray *results)
{
    g_ptr_array_sort(results, by_cells);
    g_autoptr(GPtrArray) sizes = result_sort_by(results, KEY_cells);
    g_autoptr(GPtrArray) solutions = result_sort_by(results, KEY_solution);
    if (sizes->len < 2)
        return;
    Key measure = timing_measure(results);
    page->style->heading(page, page_text(page, "Growth on %s" FAINT "  %s",
                                         field_text(first_of(results), KEY_family),
                                         measure == KEY_solve_ms ? "solve alone" : "whole process"));
    g_autoptr(Table) table = table_new();
    table_column(table, "solution", LEFT);
    for (size_t i = 0; i < sizes->len; i++)
        table_column(table, timing_size(first_of(sizes->pdata[i])), RIGHT);
    table_column(table, "time grows as", LEFT);
    for (size_t i = 0; i < solutions->len; i++) {
        table_row(table, field_text(first_of(solutions->pdata[i]), KEY_solution));
        for (size_t j = 0; j < sizes->len; j++)
            table_add(table, time_cell(page, solutions->pdata[i], first_of(sizes->pdata[j]), measure));
        table_add(table, growth_cell(page, exponent(solutions->pdata[i], measure)));
    }
    page->style->table(page, table);
    if (page->style->growth)
        page->style->growth(page, solutions, measure);
}

void growth_section(Page *page, const GPtrArray *results)
{
    g_autoptr(GPtrArray) families = result_sort_by(results, KEY_family);
    for (size_t i = 0; i < families->len; i++)
        if (field_set(first_of(families->pdata[i]), KEY_family))
            family_section(page, families->pdata[i]);
}
