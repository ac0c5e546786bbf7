#include "harness/result/growth.h"

#include <math.h>

#include "harness/base/median.h"
#include "harness/base/stats.h"

static const double NEAR = 0.25; /* to a whole exponent: n log n is nearly linear */
static const double ROUNDING = 0.005;

enum { SIZES_FOR_A_NAME = 3 }; /* two cannot show that the line bends */

double timed_size(const json_t *timed)
{
    return field_number(timed, field_set(timed, "size") ? "size" : "cells");
}

/* Or 0, for an empty list. */
static double median_of(const json_t *list)
{
    size_t count = json_array_size(list);
    g_autofree double *values = g_new(double, count);
    for (size_t i = 0; i < count; i++)
        values[i] = json_number_value(json_array_get(list, i));
    return count ? median(values, count) : 0;
}

double timed_typical(const json_t *timed, const char *measure)
{
    g_autofree char *samples = g_strconcat(measure, "_ms", NULL);
    return field_set(timed, samples) ? median_of(field_get(timed, samples)) : field_number(timed, measure);
}

double timed_at_size(const json_t *timed, const char *measure)
{
    double typical = median_of(field_get(field_get(timed, "by_input"), measure));
    return typical ? typical : timed_typical(timed, measure);
}

static void add_point(GArray *points, double size, double amount)
{
    if (size > 0 && amount > 0)
        g_array_append_vals(points, &(Point){.x = log(size), .y = log(amount)}, 1);
}

static int larger_first(const void *a, const void *b)
{
    double x = ((const Point *)a)->x, y = ((const Point *)b)->x;
    return (x < y) - (x > y);
}

/* One for each input that was measured, on logarithmic axes. */
static GArray *points_of(const GPtrArray *timings, const char *measure)
{
    GArray *points = g_array_new(false, false, sizeof(Point));
    g_autoptr(GPtrArray) inputs = result_group_by(timings, "board");
    EACH_ITEM (const GPtrArray, input, inputs) {
        const json_t *timed = input->pdata[input->len - 1], *by_input = field_get(timed, "by_input");
        EACH (amount, by_input, measure)
            add_point(points, timed_size(timed), json_number_value(amount));
        if (!field_count(by_input, measure))
            add_point(points, timed_size(timed), timed_typical(timed, measure));
    }
    g_array_sort(points, larger_first);
    return points;
}

static json_t *name_of(double low, double high)
{
    static const char *const NAMES[] = {"linear", "quadratic", "cubic"};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        double whole = (double)i + 1;
        bool held = low < whole + ROUNDING && high > whole - ROUNDING;
        if (low >= whole - NEAR && high <= whole + NEAR)
            return json_sprintf("%s%s", held ? "" : "nearly ", NAMES[i]);
    }
    return NULL;
}

/* Fixed costs flatten the small sizes, and it is the large ones that people care about. So the interval is
 * widened to hold the slope between the two largest. */
static void add_fit(json_t *growth, const GPtrArray *timings, const char *measure)
{
    g_autoptr(GArray) points = points_of(timings, measure);
    const Point *point = (const Point *)(void *)points->data;
    size_t sizes = 0, of_two_largest = 0;
    for (size_t i = 0; i < points->len; i++) {
        sizes += !i || point[i - 1].x - point[i].x > 1e-6;
        of_two_largest += sizes <= 2;
    }
    if (sizes < 2)
        return;
    Fit fit = fit_line(point, points->len);
    double last = fit_line(point, of_two_largest).slope;
    double low = isnan(fit.margin) ? NAN : fmin(fit.slope - fit.margin, last);
    double high = isnan(fit.margin) ? NAN : fmax(fit.slope + fit.margin, last);
    const json_t *timed = first_of(timings);
    json_array_append_new(
        growth, json_pack("{sO sO sO ss sf so? so? so?}", "problem", field_get(timed, "problem"), "family",
                          field_get(timed, "family"), "solution", field_get(timed, "solution"), "measure",
                          measure, "exponent", fit.slope, "low", json_real(low), "high", json_real(high),
                          "name", sizes >= SIZES_FOR_A_NAME ? name_of(low, high) : NULL));
}

static void add_family(json_t *growth, const GPtrArray *timings)
{
    static const char *const MEASURES[] = {"process", "solve", "instructions", "solve_instructions", NULL};
    g_autoptr(GPtrArray) solutions = result_group_by(timings, "solution");
    EACH_ITEM (const GPtrArray, solution, solutions)
        EACH_WORD (measure, MEASURES)
            add_fit(growth, solution, measure);
}

json_t *result_growth(const json_t *result)
{
    json_t *growth = json_array();
    g_autoptr(GPtrArray) drawn = g_ptr_array_new();
    EACH (timed, result, "results")
        if (field_set(timed, "family") && !field_set(timed, "instead_of"))
            g_ptr_array_add(drawn, timed);
    g_autoptr(GPtrArray) problems = result_group_by(drawn, "problem");
    EACH_ITEM (const GPtrArray, problem, problems) {
        g_autoptr(GPtrArray) families = result_group_by(problem, "family");
        EACH_ITEM (const GPtrArray, family, families)
            add_family(growth, family);
    }
    return growth;
}
