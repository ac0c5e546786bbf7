/* The chart of time against size. */
#include <math.h>

#include "harness/report/html.h"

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

enum { WIDTH = 480, PLOT_LEFT = 80, PLOT_RIGHT = 440, PLOT_BOTTOM = 262, SERIES_COLOURS = 8 };

/* About what a digit takes, in the larger type of a narrow screen. */
enum { LETTER = 10, LABEL_LINE = 21, LABEL_LINES = 3 };

typedef struct {
    Axis size, time;
    const char *measure;
} Plot;

static double plot_x(const Plot *plot, double size)
{
    return PLOT_LEFT + (PLOT_RIGHT - PLOT_LEFT) * axis_share(plot->size, size);
}

static double plot_y(const Plot *plot, double time)
{
    return PLOT_BOTTOM - (PLOT_BOTTOM - 10) * axis_share(plot->time, time);
}

/* The span that the labels on one line cover, from left to right. */
typedef struct {
    double end;      /* of those placed so far */
    double reserved; /* where the last size's label starts */
} LabelLine;

static double label_width(const json_t *timed)
{
    return (double)(LETTER * (columns_of(timing_size(timed)) + 1));
}

/* Centred on its size, unless that would cut it off. */
static double label_start(const Plot *plot, const json_t *timed)
{
    double width = label_width(timed);
    return fmax(fmin(plot_x(plot, timed_size(timed)) - width / 2, WIDTH - width), 0);
}

/* A label goes on the first line that has room, or else is left out; the table has every size. The largest
 * has its place from the start. Returns how far down they reach. */
static int size_labels(Page *page, const Plot *plot, const GPtrArray *sizes)
{
    const json_t *largest = first_of(sizes->pdata[sizes->len - 1]);
    LabelLine lines[LABEL_LINES] = {{.reserved = label_start(plot, largest)}};
    for (int line = 1; line < LABEL_LINES; line++)
        lines[line].reserved = WIDTH;
    int bottom = PLOT_BOTTOM;
    EACH_ITEM (const GPtrArray, size, sizes) {
        const json_t *timed = first_of(size);
        double start = label_start(plot, timed), end = start + label_width(timed);
        int line = 0;
        while (timed != largest && line < LABEL_LINES &&
               (start < lines[line].end || end > lines[line].reserved))
            line++;
        if (line == LABEL_LINES)
            continue;
        lines[line].end = end;
        int y = PLOT_BOTTOM + LABEL_LINE * (line + 1);
        bottom = MAX(bottom, y + LETTER);
        page_raw(page, "<text class=size x=%.1f y=%d text-anchor=middle>", (start + end) / 2, y);
        page_paint(page, "", timing_size(timed), "</text>\n");
    }
    return bottom;
}

static void growth_axes(Page *page, const Plot *plot, const GPtrArray *sizes)
{
    for (double tick = plot->time.least; (tick = tick_after(plot->time, tick)) < plot->time.most;)
        page_raw(page, "<path class=rule d='M%d %.1fH%d'/><text x=%d y=%.1f text-anchor=end>%s</text>\n",
                 PLOT_LEFT, plot_y(plot, tick), PLOT_RIGHT, PLOT_LEFT - 6, plot_y(plot, tick) + 4,
                 timing_amount(page, tick, plot->measure));
    EACH_ITEM (const GPtrArray, size, sizes)
        page_raw(page, "<path class=rule d='M%.1f 10V%d'/>\n", plot_x(plot, timed_size(first_of(size))),
                 PLOT_BOTTOM + 4);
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
    g_ptr_array_sort(points, timing_by_size);
    g_autoptr(GPtrArray) sizes = result_group_by(points, KEY_board);
    gssize start = (gssize)page->out->len;
    growth_axes(page, &plot, sizes);
    int height = size_labels(page, &plot, sizes);
    g_string_insert(
        page->out, start,
        page_text(page,
                  "<figure class=growth><svg viewBox='0 0 %d %d' role=img aria-label='Time against size'>\n",
                  WIDTH, height));
    for (size_t i = 0; i < solutions->len; i++)
        growth_line(page, &plot, solutions->pdata[i], i);
    page_raw(page, "</svg><figcaption>");
    for (size_t i = 0; i < solutions->len; i++)
        page_paint(page, page_text(page, "<span class=series%zu>", i % SERIES_COLOURS),
                   field_text(first_of(solutions->pdata[i]), KEY_solution), "</span> ");
    page_raw(page,
             "<p class=faint>%s against size. Both axes are logarithmic, so a steeper line grows faster.</p>"
             "</figcaption></figure>\n",
             measure_is_count(measure) ? "Instructions" : "Time");
}
