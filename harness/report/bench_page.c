/* A bench result: each problem's timings and how to read them, and what they come to. */
#include "harness/report/excerpt.h"
#include "harness/report/failure.h"
#include "harness/report/timing.h"

static void legend(Page *page, const json_t *result, bool marked)
{
    bool timed = false, counted = false, busy = false;
    EACH (row, result, KEY_results) {
        timed |= field_count(row, KEY_process_ms) > 0;
        counted |= field_set(row, KEY_instructions);
    }
    EACH (comparison, result, KEY_comparisons)
        busy |= timing_was_busy(comparison);
    if (timed)
        page_paragraph(
            page,
            FAINT "Times are medians. Bars (a log scale) and ★ (the fastest) go by the solve alone "
                  "where all report it. After a ratio comes its 95%% confidence interval, from paired runs; "
                  "+5%% is 5%% more time.");
    if (counted)
        page_paragraph(
            page,
            FAINT "Instructions are counted by valgrind, which sees no cache misses, has no AVX-512 and "
                  "takes threads in turn. They hold a solution to its old self, and do not rank solutions.");
    if (marked)
        page_paragraph(
            page, FAINT
            "† The medians give another ratio. Each is of all its own runs, which differ in the machine's "
            "speed and "
            "in what ran just before. The ratio and its interval are of runs that were paired in one round.");
    if (busy)
        page_paragraph(page,
                       WARN "The machine was busy." FAINT
                            " Times include waiting for a core, so a ratio marked CPU is of CPU time, and "
                            "may not be that of the medians.");
}

static void machine(Page *page, json_t *facts)
{
    g_autoptr(GString) line = g_string_new("");
    const char *key;
    json_t *value;
    json_object_foreach (facts, key, value)
        if (json_is_string(value) || json_is_number(value))
            g_string_append_printf(line, "%s%s %s", line->len ? ", " : "", key,
                                   json_is_string(value)
                                       ? json_string_value(value)
                                       : page_text(page, "%.10g", json_number_value(value)));
    if (line->len)
        page_paragraph(page, FAINT "Machine: %s.", line->str);
}

static void explain_failure(Page *page, const json_t *timed)
{
    const char *title = failure_title(page, timed, field_text(timed, KEY_verdict),
                                      page_text(page, " on %s", field_text(timed, KEY_board)));
    page->style->open_fold(page, title, timed, true);
    list_excerpt(page, "why", field_text(timed, KEY_message));
    page->style->close_fold(page);
}

/* Each solution's first of each verdict: a compile error is the same on every input. */
static void explain_failures(Page *page, const json_t *result)
{
    g_autoptr(GHashTable) explained = g_hash_table_new(g_str_hash, g_str_equal);
    EACH (timed, result, KEY_results) {
        const char *kind = page_text(page, "%s\n%s\n%s", field_text(timed, KEY_problem),
                                     field_text(timed, KEY_solution), field_text(timed, KEY_verdict));
        if (field_flag(timed, KEY_failed) && g_hash_table_add(explained, (char *)kind))
            explain_failure(page, timed);
    }
}

static void sum_up(Page *page, const json_t *result, const GPtrArray *problems)
{
    if (field_count(result, KEY_changes))
        bench_changes(page, result);
    else
        bench_summary(page, problems);
}

static void details(Page *page, const json_t *result, const GPtrArray *problems)
{
    g_autoptr(json_t) growth = result_growth(result); /* an early result has none of its own */
    bool marked = false, from_top = page->style->from_top;
    EACH_ITEM (const ProblemTimings, problem, problems) {
        if (from_top)
            growth_section(page, problem, growth);
        if (page->style->ratios && problem->comparisons->len)
            page->style->ratios(page, problem);
        marked |= bench_table(page, problem);
        if (!from_top)
            growth_section(page, problem, growth);
    }
    legend(page, result, marked);
    machine(page, field_get(result, KEY_machine));
}

void bench_page(Page *page, const json_t *result)
{
    g_autoptr(GPtrArray) problems = timing_problems(page, result);
    bool gated = field_set(result, KEY_max_slowdown);
    if (page->style->from_top) {
        if (gated)
            bench_gate(page, result);
        sum_up(page, result, problems);
        explain_failures(page, result);
        details(page, result, problems);
        return;
    }
    details(page, result, problems);
    explain_failures(page, result);
    sum_up(page, result, problems);
    if (gated)
        bench_gate(page, result);
}
