/* The charts of the HTML page. */
#include <math.h>

#include "harness/report/timing.h"

/* A logarithmic axis. */
typedef struct {
    double least, most;
} Axis;

static const Axis EMPTY_AXIS = {.least = INFINITY, .most = 0};

static double plottable(double value)
{
    return CLAMP(value, 1e-9, 1e15);
}

static void axis_cover(Axis *axis, double value, double margin)
{
    axis->least = fmin(axis->least, plottable(value) / margin);
    axis->most = fmax(axis->most, plottable(value) * margin);
}

/* From 0 to 1. */
static double axis_share(Axis axis, double value)
{
    return log(plottable(value) / axis.least) / log(axis.most / axis.least);
}

/* The factor between ticks that gives at most five of them. */
static double axis_step(Axis axis)
{
    static const double STEPS[] = {1.1, 1.25, 2, 10, 100, 1e3, 1e6};
    const double *step = STEPS;
    while (step < &STEPS[G_N_ELEMENTS(STEPS) - 1] && pow(*step, 5) < axis.most / axis.least)
        step++;
    return *step;
}

/* The least tick above `value`. Ticks are powers of the step, so 1 is always among them. */
static double tick_after(Axis axis, double value)
{
    double step = axis_step(axis);
    return pow(step, floor(log(value) / log(step) + 1e-6) + 1);
}

/* Ratios are rows of HTML, not a picture, so that their text keeps its size on a narrow screen. */

static void ratio_ticks(Page *page, Axis axis)
{
    page_raw(page, "<div class=ratio><span></span><span class=ticks>");
    for (double tick = axis.least; (tick = tick_after(axis, tick)) < axis.most;)
        page_raw(page, "<i style='left:%.1f%%'>%.*g</i>", 100 * axis_share(axis, tick), tick < 999 ? 3 : 7,
                 tick);
    page_raw(page, "</span></div>\n");
}

static void ratio_row(Page *page, Axis axis, const json_t *comparison)
{
    double low = 100 * axis_share(axis, field_number(comparison, KEY_low));
    double high = 100 * axis_share(axis, field_number(comparison, KEY_high));
    page_paint(page, "<div class=ratio title=\"", timing_sentence(page, comparison), "\">");
    page_paint(page, "<span>",
               page_text(page, "%s " FAINT "%s", field_text(comparison, KEY_solution),
                         field_text(comparison, KEY_measure)),
               "</span>");
    page_paint(page, "<span class=plot data-verdict=\"", field_text(comparison, KEY_verdict), "\">");
    page_raw(page,
             "<i class=even style='left:%.2f%%'></i><i class=interval style='left:%.2f%%;width:%.2f%%'></i>"
             "<i class=point style='left:%.2f%%'></i></span>",
             100 * axis_share(axis, 1), low, fmax(high - low, 0),
             100 * axis_share(axis, field_number(comparison, KEY_ratio)));
    page_paint(page, "<span class=figures>",
               page_text(page, "%s " FAINT "%s–%s", page_figure(page, field_number(comparison, KEY_ratio)),
                         page_figure(page, field_number(comparison, KEY_low)),
                         page_figure(page, field_number(comparison, KEY_high))),
               "</span></div>\n");
}

static void input_ratios(Page *page, const GPtrArray *comparisons)
{
    Axis axis = EMPTY_AXIS;
    axis_cover(&axis, 1, 1.1);
    EACH_ITEM (const json_t, comparison, comparisons) {
        axis_cover(&axis, field_number(comparison, KEY_low), 1.05);
        axis_cover(&axis, field_number(comparison, KEY_high), 1.05);
    }
    page_paint(page, "<figure class=ratios><figcaption>",
               page_text(page, STRONG "%s" FAINT " %s", field_text(first_of(comparisons), KEY_board),
                         measure_is_count(field_text(first_of(comparisons), KEY_measure))
                             ? "instructions over the baseline's; left is fewer"
                             : "time over the baseline's; left is faster"),
               "</figcaption>\n");
    EACH_ITEM (const json_t, comparison, comparisons)
        ratio_row(page, axis, comparison);
    ratio_ticks(page, axis);
    page_raw(page, "</figure>\n");
}

void chart_ratios(Page *page, const GPtrArray *comparisons)
{
    g_autoptr(GPtrArray) boards = result_group_by(comparisons, KEY_index);
    page_raw(page, "<div class=charts>\n");
    EACH_ITEM (const GPtrArray, board, boards)
        input_ratios(page, board);
    page_raw(page, "</div>\n");
}

/* Growth */

enum { WIDTH = 480, HEIGHT = 288, PLOT_LEFT = 76, PLOT_BOTTOM = 262, SERIES_COLOURS = 8 };

typedef struct {
    Axis size, time;
    const char *measure;
} Plot;

static double plot_x(const Plot *plot, double size)
{
    return PLOT_LEFT + (WIDTH - PLOT_LEFT - 20) * axis_share(plot->size, size);
}

static double plot_y(const Plot *plot, double time)
{
    return PLOT_BOTTOM - (PLOT_BOTTOM - 10) * axis_share(plot->time, time);
}

static void growth_axes(Page *page, const Plot *plot, const GPtrArray *sizes)
{
    for (double tick = plot->time.least; (tick = tick_after(plot->time, tick)) < plot->time.most;)
        page_raw(page, "<path class=rule d='M%d %.1fH%d'/><text x=%d y=%.1f text-anchor=end>%s</text>\n",
                 PLOT_LEFT, plot_y(plot, tick), WIDTH - 20, PLOT_LEFT - 6, plot_y(plot, tick) + 4,
                 timing_amount(page, tick, plot->measure));
    EACH_ITEM (const GPtrArray, size, sizes) {
        const json_t *timed = first_of(size);
        double x = plot_x(plot, timed_size(timed));
        page_raw(page, "<path class=rule d='M%.1f 10V%d'/><text x=%.1f y=%d text-anchor=middle>", x,
                 PLOT_BOTTOM, x, PLOT_BOTTOM + 18);
        page_paint(page, "", timing_size(timed), "</text>\n");
    }
}

static void growth_line(Page *page, const Plot *plot, const GPtrArray *results, size_t series)
{
    g_autoptr(GString) points = g_string_new("");
    page_raw(page, "<g class=series%zu>", series % SERIES_COLOURS);
    EACH_ITEM (const json_t, timed, results) {
        if (!timed_at_size(timed, plot->measure))
            continue;
        double time = timed_at_size(timed, plot->measure), x = plot_x(plot, timed_size(timed)),
               y = plot_y(plot, time);
        g_string_append_printf(points, "%.1f,%.1f ", x, y);
        page_raw(page, "<circle cx=%.1f cy=%.1f r=3.5>", x, y);
        page_paint(page, "<title>",
                   page_text(page, "%s on %s: %s", field_text(timed, KEY_solution),
                             field_text(timed, KEY_board), timing_amount(page, time, plot->measure)),
                   "</title></circle>");
    }
    page_raw(page, "<polyline points='%s'/></g>\n", points->str);
}

void chart_growth(Page *page, const GPtrArray *solutions, const char *measure)
{
    Plot plot = {.size = EMPTY_AXIS, .time = EMPTY_AXIS, .measure = measure};
    g_autoptr(GPtrArray) points = g_ptr_array_new();
    EACH_ITEM (const GPtrArray, results, solutions)
        EACH_ITEM (json_t, timed, results)
            if (timed_at_size(timed, measure)) {
                g_ptr_array_add(points, timed);
                axis_cover(&plot.size, timed_size(timed), 1.2);
                axis_cover(&plot.time, timed_at_size(timed, measure), 1.5);
            }
    if (!points->len)
        return;
    page_raw(page, "<figure class=growth><svg viewBox='0 0 %d %d' role=img aria-label='Time against size'>\n",
             WIDTH, HEIGHT);
    g_autoptr(GPtrArray) sizes = result_group_by(points, KEY_board);
    growth_axes(page, &plot, sizes);
    for (size_t i = 0; i < solutions->len; i++)
        growth_line(page, &plot, solutions->pdata[i], i);
    page_raw(page, "</svg><figcaption>");
    for (size_t i = 0; i < solutions->len; i++)
        page_paint(page, page_text(page, "<span class=series%zu>", i % SERIES_COLOURS),
                   field_text(first_of(solutions->pdata[i]), KEY_solution), "</span> ");
    page_raw(page, "</figcaption></figure>\n");
}
