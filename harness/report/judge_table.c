/* The table of one problem in a judge result. */
#include "harness/report/failure.h"
#include "harness/report/standing.h"

static const char *verdict_cell(Page *page, const json_t *run, const json_t *judged)
{
    const char *verdict = field_text(judged, KEY_verdict);
    if (fails_as_expected(run, judged))
        return page_text(page, WARN "%s*" PLAIN, verdict);
    const char *tone = has_failed(judged) ? BAD : field_is(judged, KEY_verdict, "AC") ? GOOD : FAINT;
    return page_text(page, "%s%s" PLAIN, tone, verdict);
}

const char *score_cell(Page *page, const json_t *judged, const char *tone)
{
    if (!has_points(judged))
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

static const char *count_cell(Page *page, const char *tone, size_t count)
{
    return count ? page_text(page, "%s%zu", tone, count) : "";
}

static void group_row(Page *page, Table *table, const json_t *run, const json_t *group, Tally sum,
                      bool scored)
{
    table_row(table, group ? field_text(group, KEY_name) : STRONG "total");
    table_add(table, verdict_cell(page, run, group ? group : run));
    table_add(table, scored ? score_cell(page, group ? group : run, group ? "" : STRONG) : "");
    table_add(table, page_text(page, "%zu/%zu", sum.passed, sum.cases));
    table_add(table, count_cell(page, field_flag(run, KEY_as_expected) ? WARN : BAD, sum.ran - sum.passed));
    table_add(table, count_cell(page, PLAIN, sum.cases - sum.ran));
    cost_cells(page, table, sum);
}

void table_of_groups(Page *page, const json_t *run)
{
    g_autoptr(Table) table = table_new();
    table_column(table, "group", LEFT);
    table_column(table, "verdict", LEFT);
    table_column(table, "score", RIGHT);
    table_column(table, "passed", RIGHT);
    table_column(table, "failed", RIGHT);
    table_column(table, "not run", RIGHT);
    cost_columns(table);
    bool scored = run_has_score(run);
    g_autoptr(GHashTable) sums = tally_groups(run);
    EACH (group, run, KEY_groups)
        group_row(page, table, run, group, *(Tally *)g_hash_table_lookup(sums, group), scored);
    group_row(page, table, run, NULL, tally_run(run), scored);
    table_prune(table);
    page->style->table(page, table);
}

static const char *group_cell(Page *page, const json_t *run, const json_t *group, bool scored)
{
    const char *verdict = verdict_cell(page, run, group);
    return scored && has_points(group) ? page_text(page, "%s %g", verdict, field_number(group, KEY_score))
                                       : verdict;
}

static void solution_row(Page *page, Table *table, const Standing *standing, int digits,
                         const GPtrArray *groups)
{
    const json_t *run = standing->run;
    table_row(table, page_text(page, FAINT "%*zu %s" PLAIN " %s%s", digits, standing->rank,
                               field_flag(run, KEY_as_expected) ? GOOD "✓" : BAD "✗",
                               field_text(run, KEY_solution), standing->fastest ? GOOD " ★" : ""));
    bool scored = run_has_score(run);
    table_add(table, scored ? score_cell(page, run, STRONG) : "");
    g_autoptr(GHashTable) own = run_by_name(run, KEY_groups);
    EACH_ITEM (const GPtrArray, column, groups) {
        const json_t *group = g_hash_table_lookup(own, field_text(first_of(column), KEY_name));
        table_add(table, group ? group_cell(page, run, group, scored) : "");
    }
    cost_cells(page, table, standing->sum);
}

void table_of_solutions(Page *page, const GPtrArray *standings)
{
    g_autoptr(GPtrArray) all_groups = g_ptr_array_new();
    EACH_ITEM (const Standing, standing, standings)
        EACH (group, standing->run, KEY_groups)
            g_ptr_array_add(all_groups, group);
    g_autoptr(GPtrArray) groups = result_group_by(all_groups, KEY_name);

    g_autoptr(Table) table = table_new();
    table_column(table, "solution", LEFT);
    table_column(table, "score", RIGHT);
    EACH_ITEM (const GPtrArray, column, groups)
        table_column(table, field_text(first_of(column), KEY_name), LEFT);
    cost_columns(table);
    int digits = (int)strlen(page_text(page, "%u", standings->len));
    EACH_ITEM (const Standing, standing, standings)
        solution_row(page, table, standing, digits, groups);
    table_prune(table);
    page->style->table(page, table);
}
