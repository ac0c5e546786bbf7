/* The charts of ratios. They are rows of HTML, not a picture, so that their text keeps its size on a narrow
 * screen. */
#include <math.h>

#include "harness/report/html.h"

/* A logarithmic scale with 1 in the middle, and the same two ticks to either side. */
typedef struct {
    double inner, outer;
} Scale;

static const Scale SCALES[] = {{1.05, 1.1}, {1.1, 1.25}, {1.2, 1.5}, {1.5, 2},   {2, 5},    {3, 10},
                               {5, 30},     {10, 100},   {30, 1000}, {100, 1e4}, {300, 1e5}};

enum { OUTER_TICK = 42 }; /* percent of the width, from the middle */

static const Scale *scale_for(const GPtrArray *comparisons)
{
    double reach = 1;
    EACH_ITEM (const json_t, comparison, comparisons)
        reach = fmax(reach, fmax(field_number(comparison, KEY_high), 1 / field_number(comparison, KEY_low)));
    const Scale *scale = SCALES;
    while (scale < &SCALES[G_N_ELEMENTS(SCALES) - 1] && scale->outer < reach)
        scale++;
    return scale;
}

/* In percent from the left. */
static double place(const Scale *scale, double ratio)
{
    return fmin(fmax(50 + OUTER_TICK * log(ratio) / log(scale->outer), 0), 100);
}

static void ticks(Page *page, const Scale *scale, bool counts)
{
    const double ratios[] = {1 / scale->outer, 1 / scale->inner, 1, scale->inner, scale->outer};
    page_raw(page, "<div class='ratio scale'><span class=ticks>");
    for (size_t i = 0; i < G_N_ELEMENTS(ratios); i++) {
        double factor = fmax(ratios[i], 1 / ratios[i]);
        page_raw(page, "<i style='left:%.1f%%'>%.4g%s×</i>", place(scale, ratios[i]),
                 factor > 9999 ? factor / 1000 : factor, factor > 9999 ? "k" : "");
    }
    page_raw(page, "<span>← %s</span><span>%s →</span></span></div>\n", counts ? "fewer" : "faster",
             counts ? "more" : "slower");
}

static void ratio_row(Page *page, const Scale *scale, const json_t *comparison, const char *label)
{
    double low = place(scale, field_number(comparison, KEY_low)),
           high = place(scale, field_number(comparison, KEY_high));
    double point = place(scale, field_number(comparison, KEY_ratio));
    /* It may have been timed on a smaller input. */
    const char *size = field_is(comparison, KEY_board, label)
                           ? ""
                           : page_text(page, FAINT " at %s", timing_size(comparison));
    page_paint(page, "<div class=ratio title=\"", timing_sentence(page, comparison), "\">");
    page_paint(page, "<span>", page_text(page, "%s%s", field_text(comparison, KEY_solution), size),
               "</span>");
    page_paint(page, "<span class=plot data-verdict=\"", field_text(comparison, KEY_verdict), "\">");
    page_raw(page,
             "<i class=reach style='left:%.2f%%;width:%.2f%%'></i><i class=interval "
             "style='left:%.2f%%;width:%.2f%%'></i>"
             "<i class=point style='left:%.2f%%'></i></span>",
             fmin(point, 50), fabs(point - 50), low, fmax(high - low, 0), point);
    page_paint(page, "<span class=figures>", timing_ratio_to(page, comparison), "</span></div>\n");
}

static int solve_first(const void *a, const void *b)
{
    return measure_is_solve(field_text(first_of(*(GPtrArray *const *)b), KEY_measure)) -
           measure_is_solve(field_text(first_of(*(GPtrArray *const *)a), KEY_measure));
}

static int fastest_first(const void *a, const void *b)
{
    return field_compare(*(json_t *const *)a, *(json_t *const *)b, KEY_ratio);
}

static void input_chart(Page *page, const ProblemTimings *problem, const GPtrArray *input)
{
    g_autoptr(GPtrArray) comparisons = g_ptr_array_new();
    EACH_ITEM (const json_t, timed, input)
        EACH_ITEM (json_t, comparison, problem->comparisons)
            if (timing_compares(comparison, timed))
                g_ptr_array_add(comparisons, comparison);
    if (!comparisons->len)
        return;
    const Scale *scale = scale_for(comparisons);
    const char *label = timing_input(first_of(input));
    page_paint(page, "<figure class=ratios><figcaption><b>", label, "</b></figcaption>\n");
    g_autoptr(GPtrArray) measures = result_group_by(comparisons, KEY_measure);
    g_ptr_array_sort(measures, solve_first);
    EACH_ITEM (GPtrArray, measure, measures) {
        page_raw(page, "<p class=faint>%s</p>\n",
                 measure_in_words(field_text(first_of(measure), KEY_measure)));
        g_ptr_array_sort(measure, fastest_first);
        EACH_ITEM (const json_t, comparison, measure)
            ratio_row(page, scale, comparison, label);
    }
    ticks(page, scale, measure_is_count(field_text(first_of(comparisons), KEY_measure)));
    page_raw(page, "</figure>\n");
}

void chart_ratios(Page *page, const ProblemTimings *problem)
{
    page->style->heading(page, page_text(page, "%s: each ratio", problem->name));
    page_paragraph(page, FAINT "The scale is logarithmic, with the baseline at 1×. The whiskers %s.",
                   measure_is_count(problem->measure)
                       ? "reach from the least ratio seen to the greatest"
                       : "and the figure after a ratio are its 95% confidence interval");
    page_raw(page, "<div class=charts>\n");
    EACH_ITEM (const GPtrArray, input, problem->inputs)
        input_chart(page, problem, input);
    page_raw(page, "</div>\n");
}
