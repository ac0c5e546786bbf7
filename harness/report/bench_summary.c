/* The answer of a benchmark: which solution to use, and a table of one ratio for each on each input. A
 * terminal ends with one table of all the problems. A page opens with one for each, the fastest solution
 * first. */
#include <math.h>

#include "harness/report/variant.h"

/* A ratio of this much, or the table's largest, gets the deepest colour. */
static const double HOT_RATIO = 10;

typedef struct {
    Page *page;
    Table *table;
    GPtrArray *columns; /* of names */
    GPtrArray *smaller; /* of "set at 512x512" */
    bool unsure, starred, shaded;
    /* Of the problem whose rows are being added. */
    const char *measure;
    double hottest;
} Summary;

static void add_once(GPtrArray *texts, const char *text)
{
    if (!g_ptr_array_find_with_equal_func(texts, text, g_str_equal, NULL))
        g_ptr_array_add(texts, (char *)text);
}

static double heat(Summary *summary, double ratio)
{
    if (measure_is_count(summary->measure))
        return 0;
    summary->shaded = true;
    return copysign(sqrt(fmin(fabs(log(ratio)) / summary->hottest, 1)), ratio - 1);
}

static TableCell verdict_cell(const Summary *summary, const json_t *timed)
{
    return (TableCell){.text = page_text(summary->page, "%s%s", field_flag(timed, KEY_failed) ? BAD : WARN,
                                         field_text(timed, KEY_verdict))};
}

static TableCell ratio_cell(Summary *summary, const Entry *entry)
{
    Page *page = summary->page;
    const json_t *comparison = entry->comparison;
    double ratio = field_number(comparison, KEY_ratio);
    bool smaller = field_set(entry->timed, KEY_instead_of),
         unsure = field_is(comparison, KEY_verdict, "unsure");
    bool faster = field_is(comparison, KEY_verdict, "faster"),
         slower = field_is(comparison, KEY_verdict, "slower");
    if (smaller)
        add_once(summary->smaller, page_text(page, "%s at %s", field_text(entry->timed, KEY_solution),
                                             timing_size(entry->timed)));
    summary->unsure |= unsure;
    const char *tone = field_is(comparison, KEY_gate, "tripped") ? BAD
                       : faster                                  ? GOOD
                       : slower                                  ? PLAIN
                                                                 : FAINT;
    const char *words =
        field_is(comparison, KEY_verdict, "same") ? "same" : timing_factor(page, ratio, summary->measure);
    return (TableCell){
        .text = page_text(page, FAINT "%s%s%s%s", smaller ? "*" : "", unsure ? "~" : "", tone, words),
        .heat = faster || slower ? heat(summary, ratio) : 0};
}

static bool is_listed(const Summary *summary, const Variant *variant)
{
    return variant && (!variant->is_baseline || summary->page->style->from_top);
}

static TableCell input_cell(Summary *summary, const Variant *variant, size_t input, bool fastest)
{
    const Entry *entry = is_listed(summary, variant) ? &variant->entries[input] : &(Entry){0};
    TableCell cell = {.text = ""};
    if (entry->comparison)
        cell = ratio_cell(summary, entry);
    else if (entry->timed && !field_is(entry->timed, KEY_verdict, "AC"))
        cell = verdict_cell(summary, entry->timed);
    else if (entry->timed && summary->page->style->from_top)
        cell.text =
            timing_amount(summary->page, timed_typical(entry->timed, summary->measure), summary->measure);
    if (fastest && summary->page->style->from_top) {
        cell.text = page_text(summary->page, "★%s", cell.text);
        summary->starred = true;
    }
    return cell;
}

/* A mean that left out the inputs that it failed would flatter a solution. */
static TableCell mean_cell(Summary *summary, const Variant *variant)
{
    if (!is_listed(summary, variant) || variant->trouble || variant->has_gaps || !variant->ratios)
        return (TableCell){.text = ""};
    bool unsure = variant->unsure == variant->ratios && !measure_is_count(summary->measure);
    summary->unsure |= unsure;
    return (TableCell){.text = page_text(summary->page, "%s%s", unsure ? FAINT "~" : STRONG,
                                         timing_factor(summary->page, variant->mean, summary->measure)),
                       .heat = unsure ? 0 : heat(summary, variant->mean)};
}

static TableCell worst_cell(Summary *summary, const Variant *variant)
{
    if (is_listed(summary, variant) && variant->trouble)
        return verdict_cell(summary, variant->trouble);
    return variant && variant->worst && !variant->has_gaps ? ratio_cell(summary, variant->worst)
                                                           : (TableCell){.text = ""};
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

static double largest_log_ratio(const ProblemTimings *problem, const GPtrArray *variants)
{
    double largest = log(HOT_RATIO);
    EACH_ITEM (const Variant, variant, variants)
        for (size_t i = 0; i < problem->inputs->len; i++)
            if (variant->entries[i].comparison)
                largest = fmax(largest, fabs(log(field_number(variant->entries[i].comparison, KEY_ratio))));
    return largest;
}

static void problem_rows(Summary *summary, const ProblemTimings *problem, const GPtrArray *variants)
{
    Page *page = summary->page;
    Table *table = summary->table;
    size_t columns = summary->columns->len;
    g_autofree const Variant **in_column = g_new0(const Variant *, columns);
    EACH_ITEM (const Variant, variant, variants) {
        guint column = 0;
        if (g_ptr_array_find_with_equal_func(summary->columns, variant->name, g_str_equal, &column))
            in_column[column] = variant;
    }
    summary->measure = problem->measure;
    summary->hottest = largest_log_ratio(problem, variants);
    const char *size = common_size(problem);
    table_row(table, page_text(page, STRONG "%s" FAINT "%s  %s%s", problem->name, size,
                               *problem->against ? page_text(page, "against %s, ", problem->against) : "",
                               measure_in_words(summary->measure)));
    for (size_t input = 0; input < problem->inputs->len; input++) {
        const char *label = timing_input(first_of(problem->inputs->pdata[input]));
        const Variant *fastest = variant_fastest_on(problem, variants, input);
        table_row(table, page_text(page, "  %.*s", (int)(strlen(label) - strlen(size)), label));
        for (size_t i = 0; i < columns; i++)
            table_add_cell(table,
                           input_cell(summary, in_column[i], input, fastest && in_column[i] == fastest));
    }
    if (problem->inputs->len == 1)
        return;
    table_row(table, STRONG "  geometric mean");
    for (size_t i = 0; i < columns; i++)
        table_add_cell(table, mean_cell(summary, in_column[i]));
    table_row(table, STRONG "  worst case");
    for (size_t i = 0; i < columns; i++)
        table_add_cell(table, worst_cell(summary, in_column[i]));
}

static void footnotes(const Summary *summary)
{
    g_ptr_array_add(summary->smaller, NULL);
    g_autofree char *sizes = g_strjoinv(", ", (GStrv)summary->smaller->pdata);
    if (*sizes)
        page_paragraph(summary->page,
                       FAINT
                       "* Too slow at this size, so timed on a smaller input, beside the baseline on the "
                       "same one: %s.",
                       sizes);
    if (summary->unsure)
        page_paragraph(summary->page, FAINT "~ The difference may be noise.");
    if (summary->page->style->browsed && summary->shaded)
        page_paragraph(summary->page,
                       FAINT "Green is faster than the baseline and orange slower: the deeper, the more.%s",
                       summary->starred
                           ? " ★ is surely the fastest on an input. The baseline's column has its own time."
                           : "");
}

static void one_table(Page *page, const ProblemTimings *const *problems, size_t count)
{
    bool from_top = page->style->from_top;
    g_autoptr(Table) table = table_new();
    g_autoptr(GPtrArray) columns = g_ptr_array_new(), smaller = g_ptr_array_new();
    g_autoptr(GPtrArray) variants = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (size_t i = 0; i < count; i++) {
        GPtrArray *own = variants_of(problems[i]);
        g_ptr_array_add(variants, own);
        if (from_top)
            g_ptr_array_sort(own, variant_best_first);
        EACH_ITEM (const Variant, variant, own)
            add_once(columns, variant->name);
        variant_advice(page, problems[i], own);
    }
    table_column(table, "", LEFT);
    EACH_ITEM (const char, name, columns)
        table_column(table, name, RIGHT);
    Summary summary = {.page = page, .table = table, .columns = columns, .smaller = smaller};
    for (size_t i = 0; i < count; i++)
        problem_rows(&summary, problems[i], variants->pdata[i]);
    table_prune(table);
    if (from_top)
        page->style->table(page, table);
    footnotes(&summary);
    if (!from_top)
        page->style->table(page, table);
}

void bench_summary(Page *page, const GPtrArray *problems)
{
    bool from_top = page->style->from_top;
    g_autoptr(GPtrArray) summed = g_ptr_array_new();
    EACH_ITEM (ProblemTimings, problem, problems)
        if (from_top ? problem->results->len > problem->inputs->len
                     : problem->comparisons->len && problem->inputs->len > 1)
            g_ptr_array_add(summed, problem);
    if (!summed->len)
        return;
    size_t together = from_top ? 1 : summed->len;
    for (size_t i = 0; i < summed->len; i += together) {
        const ProblemTimings *const *first = (const ProblemTimings *const *)summed->pdata + i;
        page->style->heading(page, from_top ? page_text(page, "%s: summary", (*first)->name) : "Summary");
        one_table(page, first, together);
    }
}
