/* A judge result: a table for each problem, a line that sums them up, then each failure. */
#include "harness/report/failure.h"
#include "harness/result/result.h"

typedef struct {
    size_t cases, passed, ran;
    double slowest_ms, call_ms, memory_kib; /* call_ms is negative where no case has one */
} Tally;

/* Over one group, or over the whole run if that is NULL. */
static Tally tally(const json_t *run, const json_t *group)
{
    Tally sum = {.call_ms = -1};
    EACH (test, run, "cases") {
        if (group && !field_is(test, "group", field_text(group, "name")))
            continue;
        sum.cases++;
        sum.passed += field_is(test, "verdict", "AC");
        sum.ran += !field_is(test, "verdict", "SKIP");
        /* A solution that sleeps past the limit has used no CPU time. */
        double waited = field_is(test, "verdict", "TLE") ? field_number(test, "wall_ms") : 0;
        double worked = field_number(test, "cpu_ms");
        sum.slowest_ms = MAX(sum.slowest_ms, worked < waited / 10 ? waited : worked);
        sum.memory_kib = MAX(sum.memory_kib, field_number(test, "memory_kib"));
        if (field_set(test, "call_ms"))
            sum.call_ms = MAX(sum.call_ms, field_number(test, "call_ms"));
    }
    return sum;
}

static bool fails_as_expected(const json_t *run, const json_t *judged)
{
    return has_failed(judged) &&
           (field_flag(run, "as_expected") || field_is(judged, "expected", field_text(judged, "verdict")));
}

static const char *verdict_cell(Page *page, const json_t *run, const json_t *judged)
{
    const char *verdict = field_text(judged, "verdict");
    if (fails_as_expected(run, judged))
        return page_text(page, WARN "%s*" PLAIN, verdict);
    return page_text(page, "%s%s" PLAIN,
                     has_failed(judged)      ? BAD
                     : strcmp(verdict, "AC") ? FAINT
                                             : GOOD,
                     verdict);
}

/* A problem may set no bound on its score. */
static bool is_scored(const json_t *judged)
{
    return !field_set(judged, "max_score") || field_number(judged, "max_score");
}

static const char *score_cell(Page *page, const json_t *judged, const char *tone)
{
    double score = field_number(judged, "score"), most = field_number(judged, "max_score");
    if (most)
        return page_text(page, "%s%g/%g", tone, score, most);
    return is_scored(judged) ? page_text(page, "%s%g", tone, score) : "";
}

static void cost_columns(Table *table)
{
    table_fold(table);
    table_column(table, "slowest", RIGHT);
    table_column(table, "in solution", RIGHT);
    table_column(table, "memory", RIGHT);
}

static void cost_cells(Page *page, Table *table, Tally sum)
{
    table_add(table, sum.ran ? page_time(page, sum.slowest_ms) : "");
    table_add(table, sum.call_ms >= 0 ? page_time(page, sum.call_ms) : "");
    table_add(table, sum.ran ? page_memory(page, sum.memory_kib) : "");
}

static void group_row(Page *page, Table *table, const json_t *run, const json_t *group)
{
    Tally sum = tally(run, group);
    table_row(table, group ? field_text(group, "name") : STRONG "total");
    table_add(table, verdict_cell(page, run, group ? group : run));
    table_add(table, page_text(page, "%zu/%zu", sum.passed, sum.cases));
    table_add(table, score_cell(page, group ? group : run, group ? "" : STRONG));
    cost_cells(page, table, sum);
}

/* One solution has room for a row a group. */
static void table_of_groups(Page *page, Table *table, const json_t *run)
{
    table_column(table, "group", LEFT);
    table_column(table, "verdict", LEFT);
    table_column(table, "passed", RIGHT);
    table_column(table, "score", RIGHT);
    cost_columns(table);
    EACH (group, run, "groups")
        group_row(page, table, run, group);
    group_row(page, table, run, NULL);
}

static const char *group_cell(Page *page, const json_t *run, const json_t *column)
{
    EACH (group, run, "groups")
        if (field_same(group, column, "name"))
            return is_scored(group) ? page_text(page, "%s %g", verdict_cell(page, run, group),
                                                field_number(group, "score"))
                                    : verdict_cell(page, run, group);
    return "";
}

static void table_of_solutions(Page *page, Table *table, const GPtrArray *runs)
{
    g_autoptr(GPtrArray) all_groups = g_ptr_array_new();
    for (size_t i = 0; i < runs->len; i++)
        EACH (group, runs->pdata[i], "groups")
            g_ptr_array_add(all_groups, group);
    g_autoptr(GPtrArray) groups = result_sort_by(all_groups, "name");

    table_column(table, "solution", LEFT);
    for (size_t i = 0; i < groups->len; i++)
        table_column(table, field_text(first_of(groups->pdata[i]), "name"), LEFT);
    table_column(table, "score", RIGHT);
    cost_columns(table);
    for (size_t i = 0; i < runs->len; i++) {
        const json_t *run = runs->pdata[i];
        table_row(table,
                  page_text(page, "%s" PLAIN " %s", field_flag(run, "as_expected") ? GOOD "✓" : BAD "✗",
                            field_text(run, "solution")));
        for (size_t j = 0; j < groups->len; j++)
            table_add(table, group_cell(page, run, first_of(groups->pdata[j])));
        table_add(table, score_cell(page, run, STRONG));
        cost_cells(page, table, tally(run, NULL));
    }
}

static void footnotes(Page *page, const json_t *run)
{
    const char *solution = field_text(run, "solution");
    g_autoptr(GString) expected = g_string_new("");
    EACH (group, run, "groups")
        if (fails_as_expected(run, group))
            g_string_append_printf(expected, "%s in %s, ", verdict_in_words(page, group),
                                   field_text(group, "name"));
    if (expected->len)
        page->style->paragraph(
            page, page_text(page, WARN "*" PLAIN " %s gets %sas expected.", solution, expected->str));
    if (field_set(run, "note"))
        page->style->paragraph(
            page, page_text(page, WARN "Note" PLAIN " on %s: %s", solution, field_text(run, "note")));
}

static void problem_section(Page *page, const GPtrArray *runs)
{
    const json_t *first = first_of(runs), *limits = json_object_get(first, "limits");
    const char *title = field_text(first, "problem");
    if (runs->len == 1)
        title = page_text(page, "%s: %s", title, field_text(first, "solution"));
    if (limits)
        title = page_text(page, "%s" FAINT "  limits %g s, %g MiB", title, field_number(limits, "seconds"),
                          field_number(limits, "memory_mib"));
    page->style->heading(page, title);

    g_autoptr(Table) table = table_new();
    if (runs->len == 1)
        table_of_groups(page, table, first);
    else
        table_of_solutions(page, table, runs);
    table_prune(table);
    page->style->table(page, table);
    for (size_t i = 0; i < runs->len; i++)
        footnotes(page, runs->pdata[i]);
    if (page->style->cases)
        page->style->cases(page, runs);
}

static const char *outcome(Page *page, const json_t *result)
{
    size_t runs = field_count(result, "runs"), failed = 0, accepted = 0;
    EACH (run, result, "runs") {
        failed += !field_flag(run, "as_expected");
        accepted += field_is(run, "verdict", "AC");
    }
    if (result_status(result) == FAULT_JUDGE)
        return BAD "The judge itself failed (JE)." PLAIN " That is no verdict on a solution.";
    if (failed)
        return runs == 1 ? NULL : page_text(page, BAD "%zu of %zu solutions failed.", failed, runs);
    if (runs == 1)
        return accepted ? GOOD "✓ Accepted." : GOOD "✓ As expected.";
    return page_text(page, GOOD "✓ All %zu solutions %s.", runs,
                     accepted == runs ? "are accepted" : "got what is expected of them");
}

void judge_page(Page *page, const json_t *result)
{
    g_autoptr(GPtrArray) runs = result_list(result, "runs");
    g_autoptr(GPtrArray) problems = result_sort_by(runs, "problem");
    for (size_t i = 0; i < problems->len; i++)
        problem_section(page, problems->pdata[i]);
    const char *summary = outcome(page, result);
    if (summary)
        page->style->paragraph(page, summary);
    EACH (run, result, "runs")
        failure_explain(page, run);
}
