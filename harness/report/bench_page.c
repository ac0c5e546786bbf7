/* A bench result: a table of boards and solutions for each problem, what failed, and what the gate says. */
#include <math.h>

#include "harness/report/excerpt.h"
#include "harness/report/failure.h"
#include "harness/report/timing.h"

enum { BAR_COLUMNS = 8, MOST_UNSURE = 3 };

/* One problem's table as it is filled. */
typedef struct {
    Page *page;
    Table *table;
    const GPtrArray *comparisons;
    const char *baseline; /* the one that the header names */
} ProblemTable;

static const char *bar(Page *page, double share)
{
    static const char *const EIGHTHS[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    size_t eighths = (size_t)lround(fmin(fmax(share * BAR_COLUMNS * 8, 1), BAR_COLUMNS * 8));
    return page_text(page, BAR "%.*s%s", (int)(eighths / 8 * strlen("█")), "████████", EIGHTHS[eighths % 8]);
}

/* Each solver NAME is compared with old:NAME of the other build, and those share a column. */
static bool against_old_build(const json_t *comparison)
{
    const char *name = field_text(comparison, KEY_baseline);
    return g_str_has_prefix(name, OLD_PREFIX) &&
           field_is(comparison, KEY_solution, name + strlen(OLD_PREFIX));
}

static const char *baseline_of(const json_t *comparison)
{
    return against_old_build(comparison) ? "old" : field_text(comparison, KEY_baseline);
}

static void ratio_cells(ProblemTable *into, const json_t *timed, const char *baseline)
{
    const char *process = "", *solve = "";
    EACH_ITEM (const json_t, comparison, into->comparisons)
        if (timing_compares(comparison, timed) && strcmp(baseline_of(comparison), baseline) == 0)
            *(field_is(comparison, KEY_measure, "solve") ? &solve : &process) =
                timing_ratio(into->page, comparison);
    if (!*process && field_is(timed, KEY_solution, baseline))
        process = FAINT "baseline";
    table_add(into->table, process);
    table_add(into->table, solve);
}

static void other_baseline_rows(ProblemTable *into, const json_t *timed)
{
    EACH_ITEM (const json_t, comparison, into->comparisons) {
        const char *baseline = baseline_of(comparison);
        if (!timing_compares(comparison, timed) || !field_is(comparison, KEY_measure, "process") ||
            strcmp(baseline, into->baseline) == 0)
            continue;
        table_row(into->table, page_text(into->page, FAINT "    vs %s", baseline));
        for (size_t column = 3; column < into->table->aligns->len; column++)
            table_add(into->table, "");
        ratio_cells(into, timed, baseline);
    }
}

static void result_row(ProblemTable *into, const json_t *timed, double share, bool wins)
{
    Page *page = into->page;
    Table *table = into->table;
    const char *message = field_text(timed, KEY_message);
    const char *first_line = page_text(page, "%.*s", (int)strcspn(message, "\n\t"), message);
    table_row(table,
              page_text(page, "%s%s", wins ? GOOD "★ " STRONG : "  ", field_text(timed, KEY_solution)));
    if (!field_count(timed, KEY_process_ms)) {
        table_add(table, page_text(page, "%s%s" FAINT " %s", field_flag(timed, KEY_failed) ? BAD : WARN,
                                   field_text(timed, KEY_verdict), first_line));
        return;
    }
    table_add(table, bar(page, share));
    table_add(table, page_time(page, timing_median(timed, KEY_process_ms)));
    table_add(table,
              field_count(timed, KEY_solve_ms) ? page_time(page, timing_median(timed, KEY_solve_ms)) : "");
    table_add(table, page_time(page, field_number(timed, KEY_cpu_ms)));
    table_add(table, page_memory(page, field_number(timed, KEY_memory_kib)));
    ratio_cells(into, timed, into->baseline);
    other_baseline_rows(into, timed);
    if (*first_line) {
        table_row(table, "");
        table_add(table, page_text(page, FAINT "%s", first_line));
    }
}

static void board_rows(ProblemTable *into, const GPtrArray *results)
{
    Key measure = timing_measure(results);
    double least = INFINITY, most = 0;
    EACH_ITEM (const json_t, timed, results)
        if (field_count(timed, measure)) {
            least = fmin(least, timing_median(timed, measure));
            most = fmax(most, timing_median(timed, measure));
        }
    table_row(into->table, page_text(into->page, STRONG "%s", field_text(first_of(results), KEY_board)));
    EACH_ITEM (const json_t, timed, results) {
        double time = timing_median(timed, measure);
        /* Nearly in proportion up to a factor of two, and still of use at a factor of thousands. */
        double share = log(2 * time / least) / log(2 * most / least);
        result_row(into, timed, share, results->len > 1 && time == least);
    }
}

static void problem_section(Page *page, const json_t *result, const GPtrArray *results)
{
    g_autoptr(GPtrArray) comparisons = g_ptr_array_new();
    EACH (comparison, result, KEY_comparisons)
        if (field_same(comparison, first_of(results), KEY_problem))
            g_ptr_array_add(comparisons, comparison);
    g_autoptr(Table) table = table_new();
    ProblemTable filling = {.page = page,
                            .table = table,
                            .comparisons = comparisons,
                            .baseline = comparisons->len ? baseline_of(first_of(comparisons)) : ""};

    table_column(table, "  solution", LEFT);
    table_column(table, "", LEFT);
    table_column(table, "process", RIGHT);
    table_column(table, "solve", RIGHT);
    table_column(table, "CPU", RIGHT);
    table_column(table, "memory", RIGHT);
    table_prefer_break(table);
    table_column(table, "process ratio", LEFT);
    table_column(table, "solve ratio", LEFT);
    g_autoptr(GPtrArray) boards = result_group_by(results, KEY_index);
    EACH_ITEM (const GPtrArray, board, boards)
        board_rows(&filling, board);
    table_prune(table);

    bool old_build = comparisons->len && against_old_build(first_of(comparisons));
    const char *against = old_build ? "the old build" : filling.baseline;
    page->style->heading(page, page_text(page, "%s" FAINT "%s%s", field_text(first_of(results), KEY_problem),
                                         *against ? "  against " : "", against));
    page->style->table(page, table);
    if (page->style->ratios && comparisons->len)
        page->style->ratios(page, comparisons);
    growth_section(page, results);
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
    page->style->open_failure(page, title, timed, true);
    list_excerpt(page, "why", field_text(timed, KEY_message));
    page->style->close_failure(page);
}

static int slowest_first(const void *a, const void *b)
{
    return field_compare(*(json_t *const *)b, *(json_t *const *)a, KEY_ratio);
}

/* Lists the `most` slowest of the comparisons whose gate is in that state, and counts them all. */
static size_t list_gated(Page *page, const json_t *result, const char *state, const char *label, size_t most)
{
    g_autoptr(GPtrArray) gated = g_ptr_array_new();
    EACH (comparison, result, KEY_comparisons)
        if (field_is(comparison, KEY_gate, state))
            g_ptr_array_add(gated, comparison);
    g_ptr_array_sort(gated, slowest_first);
    for (size_t i = 0; i < MIN(gated->len, most); i++)
        page_paragraph(page, "%s" PLAIN " %s.", label, timing_sentence(page, gated->pdata[i]));
    if (gated->len > most)
        page_paragraph(page, "%s" PLAIN " %zu more, with lower ratios.", label, gated->len - most);
    return gated->len;
}

static void gate(Page *page, const json_t *result)
{
    size_t unsure = list_gated(page, result, "unsure", WARN "Unsure:", MOST_UNSURE);
    size_t tripped = list_gated(page, result, "tripped", BAD "Too slow:", G_MAXSIZE);
    const char *all = page_count(page, field_count(result, KEY_comparisons), "comparison");
    double limit = field_number(result, KEY_max_slowdown);
    if (tripped)
        page_paragraph(page, BAD "✗ The gate tripped:" PLAIN " surely more than %g%% slower in %zu of %s.",
                       limit, tripped, all);
    else if (result_gate_idle(result))
        page_paragraph(page, BAD "✗ The gate compared nothing.");
    else if (result_status(result) != STATUS_OK)
        page_paragraph(page, BAD "✗ The gate failed," PLAIN " since a solution did.");
    else if (field_count(result, KEY_comparisons)) /* a shard may have none */
        page_paragraph(page,
                       GOOD "✓ The gate passed:" PLAIN
                            " nothing is surely more than %g%% slower (%s, %zu unsure).",
                       limit, all, unsure);
}

void bench_page(Page *page, const json_t *result)
{
    g_autoptr(GPtrArray) results = result_list(result, KEY_results);
    g_autoptr(GPtrArray) problems = result_group_by(results, KEY_problem);
    EACH_ITEM (const GPtrArray, problem, problems)
        problem_section(page, result, problem);
    page_paragraph(page, FAINT
                   "Times are medians. Bars (a log scale) and ★ (the fastest) go by the solve alone "
                   "where all report it. After a ratio comes its confidence interval, from paired runs; "
                   "+5%% is 5%% more time.");
    machine(page, field_get(result, KEY_machine));
    EACH_ITEM (const json_t, timed, results)
        if (field_flag(timed, KEY_failed))
            explain_failure(page, timed);
    if (field_set(result, KEY_max_slowdown))
        gate(page, result);
}
