/* A judge result. Of one solution the reader asks why it failed; of several, who did best and what tripped
 * most. */
#include "harness/report/failure.h"
#include "harness/report/standing.h"

#define WHY_NOT_RUN FAINT "A group stops at its first failure; --keep-going runs the rest of it too."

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

static void problem_heading(Page *page, const GPtrArray *runs)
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
}

static void name_fastest(Page *page, const GPtrArray *standings)
{
    EACH_ITEM (const Standing, standing, standings)
        if (standing->fastest)
            page_paragraph(
                page,
                GOOD "★ " STRONG "%s" PLAIN " is the fastest of those accepted: %s on its slowest case." FAINT
                     " That is one run; bench tells close ones apart.",
                field_text(standing->run, KEY_solution), page_time(page, standing->sum.slowest_ms));
}

static void say_why_not_run(Page *page, const GPtrArray *standings)
{
    size_t skipped = 0;
    EACH_ITEM (const Standing, standing, standings)
        if (!never_loads(standing->run) && !field_flag(standing->run, KEY_as_expected))
            skipped += standing->sum.cases - standing->sum.ran;
    if (skipped && standings->len > 1)
        page_paragraph(page, WHY_NOT_RUN);
}

/* Appends the runs to `ranked`, the best first. */
static void problem_tables(Page *page, const GPtrArray *runs, GPtrArray *ranked)
{
    g_autoptr(GPtrArray) standings = standings_of(runs), in_order = g_ptr_array_new();
    EACH_ITEM (const Standing, standing, standings)
        g_ptr_array_add(in_order, (json_t *)standing->run);
    if (runs->len == 1) {
        table_of_groups(page, first_of(runs));
    } else {
        table_of_solutions(page, standings);
        name_fastest(page, standings);
    }
    EACH_ITEM (const json_t, run, in_order)
        footnotes(page, run);
    if (runs->len > 1)
        name_compilers(page, runs);
    const json_t *limits = field_get(first_of(runs), KEY_limits);
    if (field_set(limits, KEY_derived))
        page_paragraph(page, "The problem states no time limit, so it is %s.",
                       field_text(limits, KEY_derived));
    ask_for_stress(page, runs);
    most_failed(page, in_order);
    say_why_not_run(page, standings);
    if (page->style->cases)
        page->style->cases(page, in_order);
    g_ptr_array_extend(ranked, in_order, NULL, NULL);
}

static void count_cases(Page *page, const json_t *run)
{
    Tally sum = tally_run(run);
    size_t skipped = sum.cases - sum.ran;
    if (sum.ran == sum.passed || sum.cases == 1 || never_loads(run))
        return;
    const char *rest =
        skipped ? page_text(page, " and %zu %s not run. " WHY_NOT_RUN, skipped, skipped == 1 ? "was" : "were")
                : ".";
    const char *score = run_has_score(run) ? score_cell(page, run, "It scores " STRONG) : "";
    page_paragraph(page, "%s" PLAIN "%sOf %zu cases, %zu passed%s " BAD "%zu failed" PLAIN "%s", score,
                   *score ? ". " : "", sum.cases, sum.passed, skipped ? "," : " and", sum.ran - sum.passed,
                   rest);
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
    else if (failed && runs == 1)
        count_cases(page, json_array_get(field_get(result, KEY_runs), 0));
    else if (failed)
        page_paragraph(page, BAD "%zu of %zu solutions failed.", failed, runs);
    else if (untested)
        page_paragraph(page, GOOD "✓ %s.", untested == runs ? "The examples pass" : "No case fails");
    else if (runs == 1)
        page_paragraph(page, accepted ? GOOD "✓ Accepted." : GOOD "✓ As expected.");
    else
        page_paragraph(page, GOOD "✓ All %zu solutions %s.", runs,
                       accepted == runs ? "are accepted" : "got what is expected of them");
}

static void list_ungraded(Page *page, const json_t *result)
{
    EACH (ungraded, result, KEY_ungraded)
        page_paragraph(page, BAD "✗ " STRONG "%s" PLAIN " was not graded: %s",
                       field_text(ungraded, KEY_solution), field_text(ungraded, KEY_message));
}

/* A page of one solution that failed opens with why. */
static void failure_page(Page *page, const json_t *result, const GPtrArray *runs)
{
    const json_t *run = first_of(runs);
    g_autoptr(GPtrArray) failed = failures_of(run), ranked = g_ptr_array_new();
    problem_heading(page, runs);
    sum_up(page, result);
    failure_first(page, run, failed);
    failure_advice(page, run, failed);
    page->style->heading(page, "Each group");
    problem_tables(page, runs, ranked);
    passes_show(page, run);
    if (failed->len > 1)
        page->style->heading(page, "The other failures");
    failure_others(page, run, failed);
    list_ungraded(page, result);
}

void judge_page(Page *page, const json_t *result)
{
    bool from_top = page->style->from_top, headed = !from_top;
    g_autoptr(GPtrArray) runs = result_list(result, KEY_runs), ranked = g_ptr_array_new();
    if (from_top && runs->len == 1 && !field_flag(first_of(runs), KEY_as_expected)) {
        failure_page(page, result, runs);
        return;
    }
    if (from_top)
        sum_up(page, result);
    g_autoptr(GPtrArray) problems = result_group_by(runs, KEY_problem);
    EACH_ITEM (const GPtrArray, problem, problems) {
        problem_heading(page, problem);
        problem_tables(page, problem, ranked);
    }
    EACH_ITEM (const json_t, run, ranked)
        passes_show(page, run);
    if (!from_top)
        sum_up(page, result);
    EACH_ITEM (const json_t, run, ranked) {
        g_autoptr(GPtrArray) failed = failures_of(run);
        if (!headed && !field_flag(run, KEY_as_expected)) {
            page->style->heading(page, "Why each failed");
            headed = true;
        }
        failure_first(page, run, failed);
        failure_others(page, run, failed);
        failure_advice(page, run, failed);
    }
    list_ungraded(page, result);
}
