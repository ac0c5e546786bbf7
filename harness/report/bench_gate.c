/* What the slowdown gate says. */
#include "harness/report/timing.h"

enum { MOST_UNSURE = 3 };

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

static void list_new(Page *page, const json_t *result)
{
    g_autoptr(GPtrArray) results = result_list(result, KEY_results);
    g_autoptr(GPtrArray) solutions = result_group_by(results, KEY_solution);
    EACH_ITEM (const GPtrArray, solution, solutions)
        if (field_flag(first_of(solution), KEY_is_new))
            page_paragraph(page, "New: %s has no old self to compare with.",
                           field_text(first_of(solution), KEY_solution));
}

static size_t list_ungated(Page *page, const json_t *result)
{
    g_autoptr(GPtrArray) broken = g_ptr_array_new();
    EACH (timed, result, KEY_results)
        if (timed_leaves_ungated(timed))
            g_ptr_array_add(broken, timed);
    g_autoptr(GPtrArray) solutions = result_group_by(broken, KEY_solution);
    EACH_ITEM (const GPtrArray, solution, solutions) {
        const json_t *timed = first_of(solution);
        page_paragraph(page, WARN "Not compared:" PLAIN " %s, since its old self got %s on %s.",
                       field_text(timed, KEY_solution) + strlen(OLD_PREFIX), field_text(timed, KEY_verdict),
                       field_text(timed, KEY_board));
    }
    return solutions->len;
}

static void say_undecided(Page *page, const json_t *result, const char *why)
{
    bool strict = field_flag(result, KEY_unsure_fails);
    page_paragraph(page, "%s The gate is undecided:" PLAIN " %s. %s", strict ? BAD "✗" : WARN "?", why,
                   strict ? "That fails the run, as --unsure fail asks."
                          : "The exit status is 0; --unsure fail looks longer, and then makes it 1.");
}

static bool a_solution_failed(const json_t *result)
{
    EACH (timed, result, KEY_results)
        if (field_flag(timed, KEY_failed))
            return true;
    return false;
}

void bench_gate(Page *page, const json_t *result)
{
    list_new(page, result);
    size_t ungated = list_ungated(page, result);
    size_t unsure = list_gated(page, result, "unsure", WARN "Unsure:", MOST_UNSURE);
    size_t tripped = list_gated(page, result, "tripped", BAD "Too slow:", G_MAXSIZE);
    const char *all = page_count(page, field_count(result, KEY_comparisons), "comparison");
    double limit = field_number(result, KEY_max_slowdown);
    if (tripped)
        page_paragraph(page, BAD "✗ The gate tripped:" PLAIN " surely more than %g%% slower in %zu of %s.",
                       limit, tripped, all);
    else if (a_solution_failed(result))
        page_paragraph(page, BAD "✗ The gate failed," PLAIN " since a solution did.");
    else if (result_gate_idle(result))
        page_paragraph(page, BAD "✗ The gate compared nothing.");
    else if (unsure)
        say_undecided(page, result,
                      page_text(page, "%zu of %s may be more than %g%% slower", unsure, all, limit));
    else if (ungated)
        say_undecided(page, result, "not every solution could be compared");
    else if (field_count(result, KEY_comparisons)) /* a shard, or new files alone, may have none */
        page_paragraph(page, GOOD "✓ The gate passed:" PLAIN " nothing is more than %g%% slower (%s).", limit,
                       all);
}
