/* How each solution's time grows with the size of the board. */
#include <math.h>

#include "harness/report/timing.h"

/* The slope of log time on log cells, by least squares; NAN without two timed sizes. */
static double exponent(const GPtrArray *results, Key measure)
{
    double count = 0, x_sum = 0, y_sum = 0, xx_sum = 0, xy_sum = 0;
    EACH_ITEM (const json_t, timed, results) {
        double cells = field_number(timed, KEY_cells), time = timing_median(timed, measure);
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
    EACH_ITEM (const json_t, timed, results)
        if (field_same(timed, size, KEY_cells))
            return field_count(timed, measure) ? page_time(page, timing_median(timed, measure))
                                               : page_text(page, WARN "%s", field_text(timed, KEY_verdict));
    return "";
}

static int by_cells(const void *a, const void *b)
{
    return field_compare(*(json_t *const *)a, *(json_t *const *)b, KEY_cells);
}

static void family_section(Page *page, GPtrArray *results)
{
    g_ptr_array_sort(results, by_cells);
    g_autoptr(GPtrArray) sizes = result_group_by(results, KEY_cells);
    g_autoptr(GPtrArray) solutions = result_group_by(results, KEY_solution);
    if (sizes->len < 2)
        return;
    Key measure = timing_measure(results);
    page->style->heading(page, page_text(page, "Growth on %s" FAINT "  %s",
                                         field_text(first_of(results), KEY_family),
                                         measure == KEY_solve_ms ? "solve alone" : "whole process"));
    g_autoptr(Table) table = table_new();
    table_column(table, "solution", LEFT);
    EACH_ITEM (const GPtrArray, size, sizes)
        table_column(table, timing_size(first_of(size)), RIGHT);
    table_column(table, "time grows as", LEFT);
    EACH_ITEM (const GPtrArray, solution, solutions) {
        table_row(table, field_text(first_of(solution), KEY_solution));
        EACH_ITEM (const GPtrArray, size, sizes)
            table_add(table, time_cell(page, solution, first_of(size), measure));
        table_add(table, growth_cell(page, exponent(solution, measure)));
    }
    page->style->table(page, table);
    if (page->style->growth)
        page->style->growth(page, solutions, measure);
}

void growth_section(Page *page, const GPtrArray *results)
{
    g_autoptr(GPtrArray) families = result_group_by(results, KEY_family);
    EACH_ITEM (GPtrArray, family, families)
        if (field_set(first_of(family), KEY_family))
            family_section(page, family);
}
