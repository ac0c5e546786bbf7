/* A judge result: a table for each problem, a line that sums them up, then each failure. */
#include "harness/report/failure.h"

typedef struct {
    size_t cases, passed, ran;
    double slowest_ms, asleep_ms, call_ms, memory_kib;
    bool called;
} Tally;

static void count_case(Tally *sum, const json_t *test)
{
    sum->cases++;
    sum->passed += field_is(test, KEY_verdict, "AC");
    sum->ran += !field_is(test, KEY_verdict, "SKIP");
    /* A solution that sleeps past the limit has used no CPU time. */
    double worked = field_number(test, KEY_cpu_ms), waited = field_number(test, KEY_wall_ms);
    if (field_is(test, KEY_verdict, "TLE") && worked < waited / 10)
        sum->asleep_ms = MAX(sum->asleep_ms, waited);
    sum->slowest_ms = MAX(sum->slowest_ms, worked);
    sum->memory_kib = MAX(sum->memory_kib, field_number(test, KEY_memory_kib));
    sum->called |= field_set(test, KEY_call_ms);
    sum->call_ms = MAX(sum->call_ms, field_number(test, KEY_call_ms));
}

static Tally tally_run(const json_t *run)
{
    Tally sum = {0};
    EACH (test, run, KEY_cases)
        count_case(&sum, test);
    return sum;
}

/* From each group to its Tally. */
static GHashTable *tally_groups(const json_t *run)
{
    GHashTable *sums = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    EACH (group, run, KEY_groups)
        g_hash_table_insert(sums, group, g_new0(Tally, 1));
    EACH (test, run, KEY_cases) {
        Tally *sum = g_hash_table_lookup(sums, result_group_of(test));
        if (sum)
            count_case(sum, test);
    }
    return sums;
}

static bool fails_as_expected(const json_t *run, const json_t *judged)
{
    return has_failed(judged) && (field_flag(run, KEY_as_expected) ||
                                  field_is(judged, KEY_expected, field_text(judged, KEY_verdict)));
}

static const char *verdict_cell(Page *page, const json_t *run, const json_t *judged)
{
    const char *verdict = field_text(judged, KEY_verdict);
    if (fails_as_expected(run, judged))
        return page_text(page, WARN "%s*" PLAIN, verdict);
    const char *tone = has_failed(judged) ? BAD : field_is(judged, KEY_verdict, "AC") ? GOOD : FAINT;
    return page_text(page, "%s%s" PLAIN, tone, verdict);
}

/* A problem may set no bound on its score. Points for the examples alone would promise too much. */
static bool is_scored(const json_t *run, const json_t *judged)
{
    return !field_flag(run, KEY_only_examples) &&
           (!field_set(judged, KEY_max_score) || field_number(judged, KEY_max_score));
}

static const char *score_cell(Page *page, const json_t *run, const json_t *judged, const char *tone)
{
    if (!is_scored(run, judged))
        return "";
    double score = field_number(judged, KEY_score), most = field_number(judged, KEY_max_score);
    return most ? page_text(page, "%s%g/%g", tone, score, most) : page_text(page, "%s%g", tone, score);
}

static void cost_columns(Table *table)
{
    table_prefer_break(table);
    table_column(table, "slowest, CPU", RIGHT);
    table_column(table, "in solution, wall", RIGHT);
    table_column(table, "memory", RIGHT);
}

static void cost_cells(Page *page, Table *table, Tally sum)
{
    if (sum.asleep_ms > sum.slowest_ms)
        table_add(table, page_text(page, "%s asleep", page_time(page, sum.asleep_ms)));
    else
        table_add(table, sum.ran ? page_time(page, sum.slowest_ms) : "");
    table_add(table, sum.called ? page_time(page, sum.call_ms) : "");
    table_add(table, sum.ran ? page_memory(page, sum.memory_kib) : "");
}

static void group_row(Page *page, Table *table, const json_t *run, const json_t *group, Tally sum)
{
    table_row(table, group ? field_text(group, KEY_name) : STRONG "total");
    table_add(table, verdict_cell(page, run, group ? group : run));
    table_add(table, page_text(page, "%zu/%zu", sum.passed, sum.cases));
    table_add(table, score_cell(page, run, group ? group : run, group ? "" : STRONG));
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
    g_autoptr(GHashTable) sums = tally_groups(run);
    EACH (group, run, KEY_groups)
        group_row(page, table, run, group, *(Tally *)g_hash_table_lookup(sums, group));
    group_row(page, table, run, NULL, tally_run(run));
}

static const char *group_cell(Page *page, const json_t *run, const json_t *group)
{
    const char *verdict = verdict_cell(page, run, group);
    return is_scored(run, group) ? page_text(page, "%s %g", verdict, field_number(group, KEY_score))
                                 : verdict;
}

static void table_of_solutions(Page *page, Table *table, const GPtrArray *runs)
{
    g_autoptr(GPtrArray) all_groups = g_ptr_array_new();
    EACH_ITEM (const json_t, run, runs)
        EACH (group, run, KEY_groups)
            g_ptr_array_add(all_groups, group);
    g_autoptr(GPtrArray) groups = result_group_by(all_groups, KEY_name);

    table_column(table, "solution", LEFT);
    EACH_ITEM (const GPtrArray, column, groups)
        table_column(table, field_text(first_of(column), KEY_name), LEFT);
    table_column(table, "score", RIGHT);
    cost_columns(table);
    EACH_ITEM (const json_t, run, runs) {
        const char *mark = field_flag(run, KEY_as_expected) ? GOOD "✓" : BAD "✗";
        table_row(table, page_text(page, "%s" PLAIN " %s", mark, field_text(run, KEY_solution)));
        g_autoptr(GHashTable) own = g_hash_table_new(g_str_hash, g_str_equal);
        EACH (group, run, KEY_groups)
            g_hash_table_insert(own, (char *)field_text(group, KEY_name), group);
        EACH_ITEM (const GPtrArray, column, groups) {
            const json_t *group = g_hash_table_lookup(own, field_text(first_of(column), KEY_name));
            table_add(table, group ? group_cell(page, run, group) : "");
        }
        table_add(table, score_cell(page, run, run, STRONG));
        cost_cells(page, table, tally_run(run));
    }
}

static void footnotes(Page *page, const json_t *run)
{
    const char *solution = field_text(run, KEY_solution);
    g_autoptr(GString) expected = g_string_new("");
    EACH (group, run, KEY_groups)
        if (fails_as_expected(run, group))
            g_string_append_printf(expected, "%s in %s, ", verdict_in_words(page, group),
                                   field_text(group, KEY_name));
    if (expected->len)
        page_paragraph(page, WARN "*" PLAIN " %s gets %s%s.", solution, expected->str, why_excused(run));
    if (field_set(run, KEY_note))
        page_paragraph(page, WARN "Note" PLAIN " on %s: %s", solution, field_text(run, KEY_note));
}

static void name_compilers(Page *page, const GPtrArray *runs)
{
    g_autoptr(GPtrArray) compilers = result_group_by(runs, KEY_compiler);
    g_autoptr(GString) names = g_string_new("");
    EACH_ITEM (const GPtrArray, alike, compilers)
        if (field_set(first_of(alike), KEY_compiler))
            g_string_append_printf(names, "%s%s", names->len ? ", " : "",
                                   field_text(first_of(alike), KEY_compiler));
    if (names->len)
        page_paragraph(page, FAINT "Built with %s.", names->str);
}

static bool passes_only_examples(const json_t *run)
{
    return field_flag(run, KEY_only_examples) && field_is(run, KEY_verdict, "AC");
}

/* One command does for all, since stress takes several solutions. */
static void ask_for_stress(Page *page, const GPtrArray *runs)
{
    EACH_ITEM (const json_t, run, runs) {
        if (!passes_only_examples(run) || json_is_null(field_get(run, KEY_stress)))
            continue;
        page_paragraph(page,
                       WARN "This problem has only examples" PLAIN
                            ", and passing them says little. Search for an input that "
                            "breaks %s (finding a wrong answer takes a second solution):",
                       field_text(run, KEY_solution));
        page->style->command(page, "search", field_text(run, KEY_stress));
        return;
    }
}

static void problem_section(Page *page, const GPtrArray *runs)
{
    const json_t *first = first_of(runs), *limits = field_get(first, KEY_limits);
    const char *title = field_text(first, KEY_problem);
    if (runs->len == 1)
        title = page_text(page, "%s: %s", title, field_text(first, KEY_solution));
    if (limits)
        title = page_text(page, "%s" FAINT "  limits %g s, %g MiB", title, field_number(limits, KEY_seconds),
                          field_number(limits, KEY_memory_mib));
    if (runs->len == 1 && field_set(first, KEY_compiler))
        title = page_text(page, "%s" FAINT "; built with %s", title, field_text(first, KEY_compiler));
    page->style->heading(page, title);

    g_autoptr(Table) table = table_new();
    if (runs->len == 1)
        table_of_groups(page, table, first);
    else
        table_of_solutions(page, table, runs);
    table_prune(table);
    page->style->table(page, table);
    EACH_ITEM (const json_t, run, runs)
        footnotes(page, run);
    if (runs->len > 1)
        name_compilers(page, runs);
    if (field_set(limits, KEY_derived))
        page_paragraph(page, "The problem states no time limit, so it is %s.",
                       field_text(limits, KEY_derived));
    ask_for_stress(page, runs);
    if (page->style->cases)
        page->style->cases(page, runs);
}

static void sum_up(Page *page, const json_t *result)
{
    size_t runs = field_count(result, KEY_runs), failed = 0, accepted = 0, untested = 0;
    EACH (run, result, KEY_runs) {
        failed += !field_flag(run, KEY_as_expected);
        accepted += field_is(run, KEY_verdict, "AC");
        untested += passes_only_examples(run);
    }
    if (field_count(result, KEY_ungraded))
        page_paragraph(page, BAD "%s could not be graded." PLAIN " Of the others, %zu of %zu failed.",
                       page_count(page, field_count(result, KEY_ungraded), "file"), failed, runs);
    else if (result_status(result) == FAULT_JUDGE)
        page_paragraph(page, BAD "The judge itself failed (JE)." PLAIN " That is no verdict on a solution.");
    else if (failed && runs > 1)
        page_paragraph(page, BAD "%zu of %zu solutions failed.", failed, runs);
    else if (!failed && untested)
        page_paragraph(page, GOOD "✓ %s.", untested == runs ? "The examples pass" : "No case fails");
    else if (!failed && runs == 1)
        page_paragraph(page, accepted ? GOOD "✓ Accepted." : GOOD "✓ As expected.");
    else if (!failed)
        page_paragraph(page, GOOD "✓ All %zu solutions %s.", runs,
                       accepted == runs ? "are accepted" : "got what is expected of them");
}

void judge_page(Page *page, const json_t *result)
{
    g_autoptr(GPtrArray) runs = result_list(result, KEY_runs);
    g_autoptr(GPtrArray) problems = result_group_by(runs, KEY_problem);
    EACH_ITEM (const GPtrArray, problem, problems)
        problem_section(page, problem);
    EACH (run, result, KEY_runs)
        passes_show(page, run);
    sum_up(page, result);
    EACH (run, result, KEY_runs)
        failure_explain(page, run);
    EACH (ungraded, result, KEY_ungraded)
        page_paragraph(page, BAD "✗ " STRONG "%s" PLAIN " was not graded: %s",
                       field_text(ungraded, KEY_solution), field_text(ungraded, KEY_message));
}
