/* What github-action-benchmark reads with `tool: customSmallerIsBetter`: a median for each measure. */
#include <math.h>

#include "harness/report/report.h"
#include "harness/report/timing.h"

static double deviation(const json_t *timed, Key measure)
{
    double count = (double)field_count(timed, measure), mean = 0, squares = 0;
    EACH (sample, timed, measure)
        mean += json_number_value(sample) / count;
    EACH (sample, timed, measure)
        squares += pow(json_number_value(sample) - mean, 2);
    return count > 1 ? sqrt(squares / (count - 1)) : 0;
}

static json_t *entry_for(const json_t *timed, const char *measure, const char *unit)
{
    json_t *name = json_sprintf("%s / %s / %s / %s", field_text(timed, KEY_problem),
                                field_text(timed, KEY_board), field_text(timed, KEY_solution), measure);
    return json_pack("{so ss sf}", "name", name, "unit", unit, "value", timed_typical(timed, measure));
}

static void add_time(json_t *entries, const json_t *timed, Key samples, const char *measure)
{
    if (!field_count(timed, samples))
        return;
    json_t *entry = entry_for(timed, measure, "ms");
    json_object_set_new(entry, "range", json_sprintf("± %.3g", deviation(timed, samples)));
    json_object_set_new(entry, "extra",
                        json_sprintf("median of %zu runs; the range is their standard deviation",
                                     field_count(timed, samples)));
    json_array_append_new(entries, entry);
}

static void add_count(json_t *entries, const json_t *timed, Key count)
{
    if (field_set(timed, count))
        json_array_append_new(entries, entry_for(timed, key_name(count), "instructions"));
}

static bool render(const json_t *result, GString *out)
{
    if (!field_is(result, KEY_command, "bench"))
        return false;
    g_autoptr(json_t) safe = result_safe(result);
    g_autoptr(json_t) entries = json_array();
    EACH (timed, safe, KEY_results) {
        add_time(entries, timed, KEY_process_ms, "process");
        add_time(entries, timed, KEY_solve_ms, "solve");
        add_count(entries, timed, KEY_instructions);
        add_count(entries, timed, KEY_solve_instructions);
    }
    return format_json.render(entries, out);
}

const ReportFormat format_github_benchmark = {
    .option = "github-benchmark", .help = "Write a benchmark for github-action-benchmark", .render = render};
