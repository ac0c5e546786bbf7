/* How each solution's time grows with the size of the input. */
#include <math.h>

#include "harness/report/timing.h"

/* Adding zero turns -0 into 0. */
static double hundredths(double value)
{
    return round(value * 100) / 100 + 0.0;
}

static const json_t *find_fit(const json_t *growth, const json_t *timed, const char *measure)
{
    for (size_t i = 0; i < json_array_size(growth); i++) {
        const json_t *fit = json_array_get(growth, i);
        if (field_same(fit, timed, KEY_problem) && field_same(fit, timed, KEY_family) &&
            field_same(fit, timed, KEY_solution) && field_is(fit, KEY_measure, measure))
            return fit;
    }
    return NULL;
}

static const char *growth_cell(Page *page, const json_t *fit, const char *unit)
{
    if (!fit)
        return "";
    const char *interval = !field_set(fit, KEY_low)
                               ? "(from two inputs, so no interval)"
                               : page_text(page, "(%.2f to %.2f)", hundredths(field_number(fit, KEY_low)),
                                           hundredths(field_number(fit, KEY_high)));
    return page_text(page, "%s^%.2f " FAINT "%s  %s%s", unit, hundredths(field_number(fit, KEY_exponent)),
                     interval, g_str_has_suffix(field_text(fit, KEY_name), "linear") ? PLAIN : WARN,
                     field_text(fit, KEY_name));
}

static const char *time_cell(Page *page, const GPtrArray *results, const json_t *size, const char *measure)
{
    const json_t *latest = NULL;
    EACH_ITEM (const json_t, timed, results)
        latest = field_same(timed, size, KEY_board) ? timed : latest;
    double amount = timed_at_size(latest, measure);
    return amount ? timing_amount(page, amount, measure)
                  : page_text(page, WARN "%s", field_text(latest, KEY_verdict));
}

static void family_section(Page *page, GPtrArray *results, const json_t *growth)
{
    g_ptr_array_sort(results, timing_by_size);
    g_autoptr(GPtrArray) sizes = result_group_by(results, KEY_board);
    g_autoptr(GPtrArray) solutions = result_group_by(results, KEY_solution);
    if (sizes->len < 2)
        return;
    const char *measure = timing_measure(results);
    const char *unit = field_set(first_of(results), KEY_cells) ? "cells" : "size";
    page->style->heading(
        page,
        page_text(
            page, "Growth on %s" FAINT "  %s%s%s", field_text(first_of(results), KEY_family),
            measure_in_words(measure), measure_is_solve(measure) ? "" : ", whose start flattens small sizes",
            field_set(first_of(results), KEY_by_input) ? "; the median of three inputs of each size" : ""));
    g_autoptr(Table) table = table_new();
    table_column(table, "solution", LEFT);
    EACH_ITEM (const GPtrArray, size, sizes)
        table_column(table, timing_size(first_of(size)), RIGHT);
    table_column(table,
                 measure_is_count(measure) ? "the count grows as (95% interval)"
                                           : "time grows as (95% interval)",
                 LEFT);
    EACH_ITEM (const GPtrArray, solution, solutions) {
        table_row(table, field_text(first_of(solution), KEY_solution));
        EACH_ITEM (const GPtrArray, size, sizes)
            table_add(table, time_cell(page, solution, first_of(size), measure));
        table_add(table, growth_cell(page, find_fit(growth, first_of(solution), measure), unit));
    }
    page->style->table(page, table);
    if (page->style->growth)
        page->style->growth(page, solutions, measure);
}

void growth_section(Page *page, const ProblemTimings *problem, const json_t *growth)
{
    g_autoptr(GPtrArray) drawn = g_ptr_array_new();
    EACH_ITEM (json_t, timed, problem->results)
        if (field_set(timed, KEY_family) && !field_set(timed, KEY_instead_of))
            g_ptr_array_add(drawn, timed);
    g_autoptr(GPtrArray) families = result_group_by(drawn, KEY_family);
    EACH_ITEM (GPtrArray, family, families)
        family_section(page, family, growth);
}
