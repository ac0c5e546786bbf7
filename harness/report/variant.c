#include "harness/report/variant.h"

#include <math.h>

/* Two figures that may be closer than this are not told apart. */
static const double LEAST_GAP = 1.02;

static Entry find_entry(const ProblemTimings *problem, const GPtrArray *input, const char *name)
{
    Entry entry = {0};
    EACH_ITEM (const json_t, timed, input) {
        if (!field_is(timed, KEY_solution, name))
            continue;
        EACH_ITEM (const json_t, comparison, problem->comparisons)
            if (timing_compares(comparison, timed) && field_is(comparison, KEY_measure, problem->measure) &&
                g_str_equal(timing_baseline(comparison), problem->baseline))
                return (Entry){.timed = timed, .comparison = comparison};
        if (!entry.timed || !field_is(timed, KEY_verdict, "AC"))
            entry.timed = timed;
    }
    return entry;
}

static double ratio_of(const Entry *entry)
{
    return field_number(entry->comparison, KEY_ratio);
}

static bool is_unclear(const Entry *entry)
{
    return field_is(entry->comparison, KEY_verdict, "unsure") ||
           field_is(entry->comparison, KEY_verdict, "same");
}

static Variant *variant_new(const ProblemTimings *problem, const char *name)
{
    Variant *variant = g_malloc0(sizeof *variant + problem->inputs->len * sizeof *variant->entries);
    variant->name = name;
    variant->is_baseline = g_str_equal(name, problem->baseline);
    double mean = 0, low = 0, high = 0;
    for (size_t i = 0; i < problem->inputs->len; i++) {
        Entry *entry = &variant->entries[i];
        *entry = find_entry(problem, problem->inputs->pdata[i], name);
        if (!entry->comparison) {
            if (entry->timed && !field_is(entry->timed, KEY_verdict, "AC"))
                variant->trouble = entry->timed;
            else
                variant->has_gaps |= entry->timed && !variant->is_baseline;
            continue;
        }
        variant->ratios++;
        variant->unsure += is_unclear(entry);
        mean += log(ratio_of(entry));
        low += log(field_number(entry->comparison, KEY_low));
        high += log(field_number(entry->comparison, KEY_high));
        if (!variant->worst || ratio_of(entry) > ratio_of(variant->worst))
            variant->worst = entry;
    }
    double count = (double)MAX(variant->ratios, 1);
    variant->mean = exp(mean / count);
    variant->low = exp(low / count);
    variant->high = exp(high / count);
    return variant;
}

GPtrArray *variants_of(const ProblemTimings *problem)
{
    GPtrArray *variants = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) solutions = result_group_by(problem->results, KEY_solution);
    EACH_ITEM (const GPtrArray, results, solutions) {
        const char *name = field_text(first_of(results), KEY_solution);
        if (!g_str_has_prefix(name, OLD_PREFIX))
            g_ptr_array_add(variants, variant_new(problem, name));
    }
    return variants;
}

static bool is_ranked(const Variant *variant)
{
    return !variant->trouble && !variant->has_gaps && (variant->ratios || variant->is_baseline);
}

int variant_best_first(const void *first, const void *second)
{
    const Variant *a = *(Variant *const *)first, *b = *(Variant *const *)second;
    if (is_ranked(a) != is_ranked(b))
        return is_ranked(b) - is_ranked(a);
    return compare_numbers(a->mean, b->mean);
}

/* Counts do not rank, and nor do ratios to old selves, since each solution has its own. */
static const Variant *ranking_baseline(const ProblemTimings *problem, const GPtrArray *variants)
{
    EACH_ITEM (const Variant, variant, variants)
        if (variant->is_baseline && !measure_is_count(problem->measure))
            return variant;
    return NULL;
}

/* One of the baseline's own figures, or of a ratio to it. */
static double on_input(const Variant *variant, size_t input, Key figure)
{
    return variant->is_baseline ? 1 : field_number(variant->entries[input].comparison, figure);
}

static bool is_racing(const Variant *variant, size_t input)
{
    const Entry *entry = &variant->entries[input];
    return variant->is_baseline ? field_is(entry->timed, KEY_verdict, "AC")
                                : entry->comparison && !field_set(entry->timed, KEY_instead_of);
}

const Variant *variant_fastest_on(const ProblemTimings *problem, const GPtrArray *variants, size_t input)
{
    const Variant *fastest = ranking_baseline(problem, variants);
    if (!fastest || !is_racing(fastest, input))
        return NULL;
    EACH_ITEM (const Variant, variant, variants)
        if (is_racing(variant, input) &&
            on_input(variant, input, KEY_ratio) < on_input(fastest, input, KEY_ratio))
            fastest = variant;
    EACH_ITEM (const Variant, other, variants)
        if (other != fastest && is_racing(other, input) &&
            on_input(other, input, KEY_low) <= on_input(fastest, input, KEY_high) * LEAST_GAP)
            return NULL;
    return fastest;
}

/* " It surely leads on 9 of 11 inputs; ..." */
static const char *how_steady(Page *page, const ProblemTimings *problem, const GPtrArray *variants,
                              const Variant *best)
{
    size_t inputs = problem->inputs->len, wins = 0;
    if (inputs == 1)
        return "";
    for (size_t i = 0; i < inputs; i++)
        wins += variant_fastest_on(problem, variants, i) == best;
    const char *leads = page_text(page, " It surely leads on %zu of %zu inputs", wins, inputs);
    if (!best->worst)
        return page_text(page, "%s.", leads);
    const char *worst =
        is_unclear(best->worst) ? "about as fast" : timing_factor(page, ratio_of(best->worst), "");
    return page_text(page, "%s; at worst it is %s, on %s.", leads, worst, timing_input(best->worst->timed));
}

/* "a, b and c": those that the first cannot be told from, or NULL if it stands alone. */
static const char *level_with_best(Page *page, const GPtrArray *ranked)
{
    const Variant *best = ranked->pdata[0];
    const char *names = best->name, *last = NULL;
    EACH_ITEM (const Variant, other, ranked)
        if (other != best && other->low <= best->high * LEAST_GAP) {
            names = last ? page_text(page, "%s, %s", names, last) : names;
            last = other->name;
        }
    return last ? page_text(page, "%s and %s", names, last) : NULL;
}

void variant_advice(Page *page, const ProblemTimings *problem, const GPtrArray *variants)
{
    const Variant *baseline = ranking_baseline(problem, variants);
    if (baseline && baseline->trouble)
        page_paragraph(
            page,
            "The baseline %s gets %s on %s, so the others cannot be ranked. Name another with --baseline.",
            baseline->name, field_text(baseline->trouble, KEY_verdict), timing_input(baseline->trouble));
    g_autoptr(GPtrArray) ranked = g_ptr_array_new();
    EACH_ITEM (Variant, variant, variants)
        if (is_ranked(variant))
            g_ptr_array_add(ranked, variant);
    if (!baseline || baseline->trouble || ranked->len < 2)
        return;
    g_ptr_array_sort(ranked, variant_best_first);
    bool several = problem->inputs->len > 1;
    const char *level = level_with_best(page, ranked), *by = several ? " by the geometric mean" : "";
    const Variant *best = ranked->pdata[0], *other = best == baseline ? ranked->pdata[1] : baseline;
    if (level)
        page_paragraph(page, "No one solution is the fastest for %s: " STRONG "%s" PLAIN " are level%s.%s",
                       problem->name, level, by,
                       several ? " Go by the inputs that are most like yours." : "");
    else
        page_paragraph(
            page, GOOD "★ " STRONG "%s" PLAIN " is the fastest for %s: " STRONG "%s" PLAIN " than %s%s.%s",
            best->name, problem->name, timing_factor(page, best->mean / other->mean, ""), other->name, by,
            how_steady(page, problem, variants, best));
}
