#include "harness/report/timing.h"

#include <math.h>

#include "harness/base/stats.h"

/* Where the ends of an interval are further apart than this factor, percentages mislead. */
static const double WIDE_INTERVAL = 2;

const char *timing_measure(const GPtrArray *results)
{
    bool timed = false, counted = false, all_solve = true;
    EACH_ITEM (const json_t, row, results) {
        timed |= field_count(row, KEY_process_ms) > 0;
        counted |= field_set(row, KEY_instructions);
        all_solve &= (!field_count(row, KEY_process_ms) || field_count(row, KEY_solve_ms)) &&
                     (!field_set(row, KEY_instructions) || field_set(row, KEY_solve_instructions));
    }
    if (counted && !timed)
        return all_solve ? "solve_instructions" : "instructions";
    return all_solve ? "solve" : "process";
}

const char *measure_in_words(const char *measure)
{
    if (measure_is_count(measure))
        return measure_is_solve(measure) ? "instructions in the solve" : "instructions in all";
    return measure_is_solve(measure) ? "solve alone" : "whole process";
}

const char *timing_amount(Page *page, double amount, const char *measure)
{
    if (!measure_is_count(measure))
        return page_time(page, amount);
    if (amount < 1e6)
        return page_text(page, "%.0f", amount);
    return page_text(page, "%s %s", page_figure(page, amount / (amount < 1e9 ? 1e6 : 1e9)),
                     amount < 1e9 ? "M" : "G");
}

const char *timing_input(const json_t *timed)
{
    return field_text(timed, field_set(timed, KEY_instead_of) ? KEY_instead_of : KEY_board);
}

const char *timing_size(const json_t *timed)
{
    const char *label = field_text(timed, KEY_board), *space = strrchr(label, ' ');
    return space ? space + 1 : label;
}

int timing_by_size(const void *a, const void *b)
{
    return compare_numbers(timed_size(*(json_t *const *)a), timed_size(*(json_t *const *)b));
}

static const char *factors(Page *page, double low, double high)
{
    return page_text(page, "%.*f…%.*f×", low < 10, low, high < 10, high);
}

/* Adding zero turns -0 into 0. */
static const char *percentages(Page *page, double low, double high)
{
    return page_text(page, "%+.0f…%+.0f%%", floor((low - 1) * 100), ceil((high - 1) * 100) + 0.0);
}

const char *timing_factor(Page *page, double ratio, const char *measure)
{
    if (measure_is_count(measure))
        return page_text(page, "%+.1f%%", round((ratio - 1) * 1000) / 10 + 0.0);
    return page_text(page, "%s× %s", page_figure(page, fmax(ratio, 1 / ratio)),
                     ratio < 1 ? "faster" : "slower");
}

/* `baseline` is NULL to leave it out. */
static const char *ratio_in_words(Page *page, const json_t *comparison, const char *baseline)
{
    double ratio = field_number(comparison, KEY_ratio), low = field_number(comparison, KEY_low),
           high = field_number(comparison, KEY_high);
    const char *verdict = field_text(comparison, KEY_verdict), *measure = field_text(comparison, KEY_measure);
    bool faster = strcmp(verdict, "faster") == 0, wide = high > WIDE_INTERVAL * low;
    const char *tone = field_is(comparison, KEY_gate, "tripped") ? BAD : faster ? GOOD : PLAIN;
    bool differs = faster || strcmp(verdict, "slower") == 0, same = strcmp(verdict, "same") == 0;
    const char *link = measure_is_count(measure) ? "against" : differs ? "than" : same ? "as" : "against";
    const char *whom = baseline ? page_text(page, PLAIN " %s %s", link, baseline) : "";
    if (measure_is_count(measure))
        return page_text(page, "%s%s%s", tone, timing_factor(page, ratio, measure), whom);
    if (differs) {
        const char *interval = !wide    ? page_text(page, "±%.0f%%", ceil((sqrt(high / low) - 1) * 100))
                               : faster ? factors(page, 1 / high, 1 / low)
                                        : factors(page, low, high);
        return page_text(page, "%s%s%s" FAINT " %s" PLAIN, tone, timing_factor(page, ratio, measure), whom,
                         interval);
    }
    return page_text(page, "%s%s%s" FAINT " %s" PLAIN, same ? PLAIN : WARN, verdict, whom,
                     wide ? factors(page, low, high) : percentages(page, low, high));
}

const char *timing_ratio(Page *page, const json_t *comparison)
{
    return ratio_in_words(page, comparison, NULL);
}

const char *timing_ratio_to(Page *page, const json_t *comparison)
{
    return ratio_in_words(page, comparison, timing_baseline(comparison));
}

const char *timing_sentence(Page *page, const json_t *comparison)
{
    const char *own = field_text(comparison, KEY_solution), *base = field_text(comparison, KEY_baseline);
    const char *input = field_text(comparison, KEY_board), *measure = field_text(comparison, KEY_measure);
    double ratio = field_number(comparison, KEY_ratio);
    if (measure_is_count(measure))
        return page_text(page, "%s runs %.3f times as many %s as %s on %s", own, ratio,
                         measure_in_words(measure), base, input);
    return page_text(page, "%s takes %s times as long as %s (%s to %s) on %s, %s%s", own,
                     page_figure(page, ratio), base, page_figure(page, field_number(comparison, KEY_low)),
                     page_figure(page, field_number(comparison, KEY_high)), input, measure_in_words(measure),
                     timing_was_busy(comparison) ? ", by CPU time" : "");
}

bool timing_compares(const json_t *comparison, const json_t *timed)
{
    return field_same(comparison, timed, KEY_index) && field_same(comparison, timed, KEY_solution) &&
           field_same(comparison, timed, KEY_board) && field_same(comparison, timed, KEY_problem);
}

bool timing_was_busy(const json_t *comparison)
{
    return mostly_busy((size_t)field_number(comparison, KEY_busy_rounds),
                       (size_t)field_number(comparison, KEY_rounds));
}

static bool against_old_self(const json_t *comparison)
{
    const char *name = field_text(comparison, KEY_baseline);
    return g_str_has_prefix(name, OLD_PREFIX) &&
           field_is(comparison, KEY_solution, name + strlen(OLD_PREFIX));
}

const char *timing_baseline(const json_t *comparison)
{
    return against_old_self(comparison) ? "old" : field_text(comparison, KEY_baseline);
}

static GPtrArray *group_by_input(const GPtrArray *results)
{
    GPtrArray *inputs = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) by_label = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) groups = result_group_by(results, KEY_index);
    EACH_ITEM (GPtrArray, group, groups) {
        const char *label = timing_input(first_of(group));
        GPtrArray *input =
            field_set(first_of(group), KEY_instead_of) ? g_hash_table_lookup(by_label, label) : NULL;
        if (!input)
            g_ptr_array_add(inputs, input = g_ptr_array_new());
        g_hash_table_replace(by_label, (char *)label, input);
        g_ptr_array_extend(input, group, NULL, NULL);
    }
    return inputs;
}

static void problem_timings_free(void *data)
{
    ProblemTimings *problem = data;
    g_ptr_array_unref(problem->results);
    g_ptr_array_unref(problem->comparisons);
    g_ptr_array_unref(problem->inputs);
    g_free(problem);
}

GPtrArray *timing_problems(Page *page, const json_t *result)
{
    GPtrArray *problems = g_ptr_array_new_with_free_func(problem_timings_free);
    g_autoptr(GPtrArray) results = result_list(result, KEY_results);
    g_autoptr(GPtrArray) groups = result_group_by(results, KEY_problem);
    EACH_ITEM (GPtrArray, group, groups) {
        ProblemTimings problem = {.results = g_ptr_array_ref(group),
                                  .comparisons = g_ptr_array_new(),
                                  .inputs = group_by_input(group),
                                  .measure = timing_measure(group),
                                  .name = field_text(first_of(group), KEY_problem)};
        EACH (comparison, result, KEY_comparisons)
            if (field_same(comparison, first_of(group), KEY_problem))
                g_ptr_array_add(problem.comparisons, comparison);
        const json_t *first = problem.comparisons->len ? first_of(problem.comparisons) : NULL;
        problem.baseline = problem.against = timing_baseline(first);
        if (against_old_self(first))
            problem.against = field_set(result, KEY_base)
                                  ? page_text(page, "the same files at %s", field_text(result, KEY_base))
                                  : "the old build";
        g_ptr_array_add(problems, g_memdup2(&problem, sizeof problem));
    }
    return problems;
}
