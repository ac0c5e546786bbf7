/* One problem's timings in full: a row for each solution on each input. */
#include <math.h>

#include "harness/report/timing.h"

enum { BAR_COLUMNS = 8 };

static const double DISAGREEMENT = 1.1;

typedef struct {
    Page *page;
    Table *table;
    const ProblemTimings *problem;
    const GPtrArray *input; /* the results that are being added */
    bool marked;
} Filling;

static const char *bar(Page *page, double share)
{
    static const char *const EIGHTHS[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    size_t eighths = (size_t)lround(fmin(fmax(share * BAR_COLUMNS * 8, 1), BAR_COLUMNS * 8));
    return page_text(page, BAR "%.*s%s", (int)(eighths / 8 * strlen("█")), "████████", EIGHTHS[eighths % 8]);
}

/* By size, or by which of the two is the faster. */
static bool medians_disagree(const Filling *into, const json_t *timed, const json_t *comparison)
{
    const char *measure = field_text(comparison, KEY_measure);
    EACH_ITEM (const json_t, base, into->input)
        if (field_same(base, timed, KEY_index) &&
            field_is(base, KEY_solution, field_text(comparison, KEY_baseline))) {
            double medians = timed_typical(timed, measure) / timed_typical(base, measure);
            return fabs(log(medians / field_number(comparison, KEY_ratio))) > log(DISAGREEMENT) ||
                   field_is(comparison, KEY_verdict, medians > 1 ? "faster" : "slower");
        }
    return false;
}

static const char *ratio_cell(Filling *into, const json_t *timed, const json_t *comparison)
{
    bool busy = timing_was_busy(comparison), marked = !busy && medians_disagree(into, timed, comparison);
    into->marked |= marked;
    return page_text(into->page, "%s" FAINT "%s", timing_ratio(into->page, comparison),
                     busy     ? " CPU"
                     : marked ? " †"
                              : "");
}

static void ratio_cells(Filling *into, const json_t *timed, const char *baseline)
{
    const char *process = "", *solve = "";
    EACH_ITEM (const json_t, comparison, into->problem->comparisons)
        if (timing_compares(comparison, timed) && g_str_equal(timing_baseline(comparison), baseline))
            *(measure_is_solve(field_text(comparison, KEY_measure)) ? &solve : &process) =
                ratio_cell(into, timed, comparison);
    if (!*process && field_is(timed, KEY_solution, baseline))
        process = FAINT "baseline";
    table_add(into->table, process);
    table_add(into->table, solve);
}

static void other_baseline_rows(Filling *into, const json_t *timed)
{
    EACH_ITEM (const json_t, comparison, into->problem->comparisons) {
        const char *baseline = timing_baseline(comparison);
        if (!timing_compares(comparison, timed) || measure_is_solve(field_text(comparison, KEY_measure)) ||
            g_str_equal(baseline, into->problem->baseline))
            continue;
        table_row(into->table, page_text(into->page, FAINT "    vs %s", baseline));
        for (size_t column = 3; column < into->table->aligns->len; column++)
            table_add(into->table, "");
        ratio_cells(into, timed, baseline);
    }
}

static void amount_cell(Filling *into, const json_t *timed, const char *measure)
{
    double amount = timed_typical(timed, measure);
    table_add(into->table, amount ? timing_amount(into->page, amount, measure) : "");
}

/* `share` is of the longest bar, or 0 for none. */
static void result_row(Filling *into, const json_t *timed, double share, bool wins)
{
    Page *page = into->page;
    Table *table = into->table;
    const char *message = field_text(timed, KEY_message);
    const char *first_line = page_text(page, "%.*s", (int)strcspn(message, "\n\t"), message);
    const char *size =
        field_set(timed, KEY_instead_of) ? page_text(page, FAINT " at %s", timing_size(timed)) : "";
    table_row(table, page_text(page, "%s%s%s", wins ? GOOD "★ " STRONG : "  ",
                               field_text(timed, KEY_solution), size));
    if (!field_count(timed, KEY_process_ms) && !field_set(timed, KEY_instructions)) {
        table_add(table, page_text(page, "%s%s" FAINT " %s", field_flag(timed, KEY_failed) ? BAD : WARN,
                                   field_text(timed, KEY_verdict), first_line));
        return;
    }
    table_add(table, share ? bar(page, share) : "");
    amount_cell(into, timed, "process");
    amount_cell(into, timed, "solve");
    amount_cell(into, timed, "instructions");
    amount_cell(into, timed, "solve_instructions");
    table_add(table,
              field_count(timed, KEY_process_ms) ? page_time(page, field_number(timed, KEY_cpu_ms)) : "");
    table_add(table, page_memory(page, field_number(timed, KEY_memory_kib)));
    ratio_cells(into, timed, into->problem->baseline);
    other_baseline_rows(into, timed);
    if (*first_line) {
        table_row(table, "");
        table_add(table, page_text(page, FAINT "%s", first_line));
    }
}

/* Or 0: counts do not rank, and nor does a time on a smaller input. */
static double ranked_time(const json_t *timed, const char *measure)
{
    return measure_is_count(measure) || field_set(timed, KEY_instead_of) ? 0 : timed_typical(timed, measure);
}

static void input_rows(Filling *into)
{
    const GPtrArray *results = into->input;
    const char *measure = timing_measure(results);
    double least = INFINITY, most = 0;
    EACH_ITEM (const json_t, timed, results)
        if (ranked_time(timed, measure)) {
            least = fmin(least, ranked_time(timed, measure));
            most = fmax(most, ranked_time(timed, measure));
        }
    table_row(into->table, page_text(into->page, STRONG "%s", timing_input(first_of(results))));
    EACH_ITEM (const json_t, timed, results) {
        double time = ranked_time(timed, measure);
        /* Nearly in proportion up to a factor of two, and still of use at a factor of thousands. */
        double share = time ? log(2 * time / least) / log(2 * most / least) : 0;
        result_row(into, timed, share, results->len > 1 && time == least);
    }
}

bool bench_table(Page *page, const ProblemTimings *problem)
{
    g_autoptr(Table) table = table_new();
    table_column(table, "  solution", LEFT);
    table_column(table, "", LEFT);
    table_column(table, "process", RIGHT);
    table_column(table, "solve", RIGHT);
    table_column(table, "instructions", RIGHT);
    table_column(table, "in the solve", RIGHT);
    table_column(table, "CPU", RIGHT);
    table_column(table, "memory", RIGHT);
    table_prefer_break(table);
    table_column(table, "process ratio", LEFT);
    table_column(table, "solve ratio", LEFT);
    Filling filling = {.page = page, .table = table, .problem = problem};
    EACH_ITEM (const GPtrArray, input, problem->inputs) {
        filling.input = input;
        input_rows(&filling);
    }
    table_prune(table);
    page->style->heading(page, page_text(page, "%s%s" FAINT "%s%s", problem->name,
                                         page->style->from_top ? ": all the figures" : "",
                                         *problem->against ? "  against " : "", problem->against));
    page->style->table(page, table);
    return filling.marked;
}
