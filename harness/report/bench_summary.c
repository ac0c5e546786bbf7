/* The table that ends a benchmark of several inputs: one ratio for each solution on each, and its mean. */
#include <math.h>

#include "harness/report/timing.h"

/* A solution's column, within one problem. */
typedef struct {
    double log_sum, worst;
    size_t ratios, unsure;
    const char *worst_cell;
    const char *trouble; /* a verdict that it got in place of a ratio, or NULL */
} Totals;

typedef struct {
    Page *page;
    Table *table;
    GPtrArray *columns; /* of names */
    GPtrArray *smaller; /* of "set at 512x512" */
    bool unsure;
} Summary;

static void add_once(GPtrArray *texts, const char *text)
{
    if (!g_ptr_array_find_with_equal_func(texts, text, g_str_equal, NULL))
        g_ptr_array_add(texts, (char *)text);
}

static bool is_shown(const ProblemTimings *problem, const json_t *comparison, const char *measure)
{
    return field_is(comparison, KEY_measure, measure) &&
           g_str_equal(timing_baseline(comparison), problem->baseline);
}

static const char *ratio_cell(Summary *summary, const json_t *timed, const json_t *comparison, Totals *totals)
{
    Page *page = summary->page;
    const char *measure = field_text(comparison, KEY_measure);
    double ratio = field_number(comparison, KEY_ratio);
    totals->log_sum += log(ratio);
    totals->ratios++;
    bool smaller = field_set(timed, KEY_instead_of), unsure = field_is(comparison, KEY_verdict, "unsure");
    if (smaller)
        add_once(summary->smaller,
                 page_text(page, "%s at %s", field_text(timed, KEY_solution), timing_size(timed)));
    summary->unsure |= unsure;
    totals->unsure += unsure || field_is(comparison, KEY_verdict, "same");
    const char *tone = field_is(comparison, KEY_gate, "tripped")     ? BAD
                       : field_is(comparison, KEY_verdict, "faster") ? GOOD
                       : field_is(comparison, KEY_verdict, "slower") ? PLAIN
                                                                     : FAINT;
    const char *text =
        page_text(page, FAINT "%s%s%s%s", smaller ? "*" : "", unsure ? "~" : "", tone,
                  field_is(comparison, KEY_verdict, "same") ? "same" : timing_factor(page, ratio, measure));
    totals->worst_cell = ratio > totals->worst ? text : totals->worst_cell;
    totals->worst = fmax(totals->worst, ratio);
    return text;
}

static const char *cell(Summary *summary, const ProblemTimings *problem, const GPtrArray *input,
                        const char *name, const char *measure, Totals *totals)
{
    const json_t *stopped = NULL;
    EACH_ITEM (const json_t, timed, input) {
        if (!field_is(timed, KEY_solution, name) || g_str_equal(name, problem->baseline))
            continue;
        EACH_ITEM (const json_t, comparison, problem->comparisons)
            if (timing_compares(comparison, timed) && is_shown(problem, comparison, measure))
                return ratio_cell(summary, timed, comparison, totals);
        stopped = field_is(timed, KEY_verdict, "AC") ? stopped : timed;
    }
    if (!stopped)
        return "";
    return totals->trouble = page_text(summary->page, "%s%s", field_flag(stopped, KEY_failed) ? BAD : WARN,
                                       field_text(stopped, KEY_verdict));
}

/* A mean that left out the inputs that it failed would flatter a solution. */
static const char *mean_cell(Summary *summary, const Totals *totals, const char *measure)
{
    if (!totals->ratios || totals->trouble)
        return "";
    bool unsure = totals->unsure == totals->ratios && !measure_is_count(measure);
    summary->unsure |= unsure;
    return page_text(summary->page, "%s%s", unsure ? FAINT "~" : STRONG,
                     timing_factor(summary->page, exp(totals->log_sum / (double)totals->ratios), measure));
}

static void total_rows(Summary *summary, const Totals *totals, const char *measure)
{
    const Totals *end = totals + summary->columns->len;
    table_row(summary->table, STRONG "  geometric mean");
    for (const Totals *own = totals; own < end; own++)
        table_add(summary->table, mean_cell(summary, own, measure));
    table_row(summary->table, STRONG "  worst case");
    for (const Totals *own = totals; own < end; own++)
        table_add(summary->table, own->trouble ? own->trouble : own->worst_cell ? own->worst_cell : "");
}

/* The end that every input's label has, such as " 2048x2048"; or "". */
static const char *common_size(const ProblemTimings *problem)
{
    const char *size = strrchr(timing_input(first_of(problem->results)), ' ');
    EACH_ITEM (const json_t, timed, problem->results)
        if (!size || !field_set(timed, KEY_family) || !g_str_has_suffix(timing_input(timed), size))
            return "";
    return size ? size : "";
}

static void problem_rows(Summary *summary, const ProblemTimings *problem)
{
    Page *page = summary->page;
    const char *measure = timing_measure(problem->results);
    const char *size = common_size(problem);
    table_row(summary->table, page_text(page, STRONG "%s" FAINT "%s  against %s, %s", problem->name, size,
                                        problem->against, measure_in_words(measure)));
    g_autofree Totals *totals = g_new0(Totals, summary->columns->len);
    EACH_ITEM (const GPtrArray, input, problem->inputs) {
        const char *label = timing_input(first_of(input));
        table_row(summary->table, page_text(page, "  %.*s", (int)(strlen(label) - strlen(size)), label));
        for (size_t i = 0; i < summary->columns->len; i++)
            table_add(summary->table,
                      cell(summary, problem, input, summary->columns->pdata[i], measure, &totals[i]));
    }
    total_rows(summary, totals, measure);
}

static bool is_worth_summing(const ProblemTimings *problem)
{
    return problem->inputs->len > 1 && problem->comparisons->len;
}

void bench_summary(Page *page, const GPtrArray *problems)
{
    g_autoptr(Table) table = table_new();
    g_autoptr(GPtrArray) columns = g_ptr_array_new(), smaller = g_ptr_array_new();
    Summary summary = {.page = page, .table = table, .columns = columns, .smaller = smaller};
    EACH_ITEM (const ProblemTimings, problem, problems)
        EACH_ITEM (const json_t, timed, problem->results)
            if (is_worth_summing(problem) && !g_str_has_prefix(field_text(timed, KEY_solution), OLD_PREFIX))
                add_once(columns, field_text(timed, KEY_solution));
    if (!columns->len)
        return;
    table_column(table, "", LEFT);
    EACH_ITEM (const char, name, columns)
        table_column(table, name, RIGHT);
    EACH_ITEM (const ProblemTimings, problem, problems)
        if (is_worth_summing(problem))
            problem_rows(&summary, problem);
    table_prune(table);

    page->style->heading(page, "Summary");
    g_ptr_array_add(smaller, NULL);
    g_autofree char *sizes = g_strjoinv(", ", (GStrv)smaller->pdata);
    if (*sizes)
        page_paragraph(page,
                       FAINT
                       "* Too slow at this size, so timed on a smaller input, beside the baseline on the "
                       "same one: %s.",
                       sizes);
    if (summary.unsure)
        page_paragraph(page, FAINT "~ The difference may be noise.");
    page->style->table(page, table);
}
