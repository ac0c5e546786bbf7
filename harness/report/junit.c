/* JUnit XML, for a CI system's list of tests: a suite for each judged solution, or for each benchmarked
 * problem. It has a failure or an error just when the exit status is not 0. */
#include "harness/report/failure.h"
#include "harness/report/report.h"
#include "harness/report/timing.h"

typedef enum { PASSED, FAILURE, ERROR, SKIPPED, STATES } State;

typedef struct {
    const char *name;
    size_t start; /* of its tests in the output */
    size_t counts[STATES];
    double seconds;
} Suite;

typedef struct {
    const char *name;
    double milliseconds;
    State state;
    const char *type, *message, *details;
} Test;

static const Palette XML = {.escape = escape_markup};

static void add_test(Page *page, Suite *suite, Test test)
{
    suite->counts[test.state]++;
    suite->seconds += test.milliseconds / 1000;
    page_paint(page, "    <testcase classname=\"", suite->name, "\"");
    page_paint(page, " name=\"", test.name, "\"");
    page_raw(page, " time=\"%.3f\">", test.milliseconds / 1000);
    if (test.state == SKIPPED) {
        page_paint(page, "<skipped message=\"", test.message, "\"/>");
    } else if (test.state != PASSED) {
        page_paint(page, test.state == ERROR ? "<error type=\"" : "<failure type=\"", test.type, "\"");
        page_paint(page, " message=\"", test.message, "\">");
        page_paint(page, "", test.details ? test.details : "",
                   test.state == ERROR ? "</error>" : "</failure>");
    } else if (test.message) {
        page_paint(page, "<system-out>", test.message, "</system-out>");
    }
    page_raw(page, "</testcase>\n");
}

static void end_suite(Page *page, const Suite *suite)
{
    const size_t *counts = suite->counts;
    g_autofree char *tag = g_markup_printf_escaped(
        "  <testsuite name=\"%s\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" skipped=\"%zu\" "
        "time=\"%.3f\">\n",
        suite->name, counts[PASSED] + counts[FAILURE] + counts[ERROR] + counts[SKIPPED], counts[FAILURE],
        counts[ERROR], counts[SKIPPED], suite->seconds);
    g_string_insert(page->out, (gssize)suite->start, tag);
    page_raw(page, "  </testsuite>\n");
}

static const char *details(Page *page, const json_t *run, const json_t *judged)
{
    g_autoptr(GString) text = g_string_new("\n");
    Page terminal = page_as_terminal(page, text);
    failure_details(&terminal, run, judged);
    return page_text(page, "%s", text->str);
}

static Test case_test(Page *page, const json_t *run, const json_t *judged)
{
    Test test = {.name = field_text(judged, KEY_name),
                 .milliseconds = field_number(judged, KEY_wall_ms),
                 .type = field_text(judged, KEY_verdict)};
    if (failed_unexpectedly(run, judged)) {
        test.state = field_is(judged, KEY_verdict, "JE") ? ERROR : FAILURE;
        test.message = verdict_in_words(page, judged);
        test.details = details(page, run, judged);
    } else if (has_failed(judged)) {
        test.message = page_text(page, "%s, %s", verdict_in_words(page, judged), why_excused(run));
    } else if (field_is(judged, KEY_verdict, "SKIP")) {
        test.state = SKIPPED;
        test.message = "not run after an earlier failure";
    }
    return test;
}

static void run_suite(Page *page, const json_t *run)
{
    const char *name = page_text(page, "%s.%s", field_text(run, KEY_problem), field_text(run, KEY_solution));
    Suite suite = {.name = name, .start = page->out->len};
    EACH (judged, run, KEY_cases)
        add_test(page, &suite, case_test(page, run, judged));
    /* No case is to blame for a compile error, or for a failure that was expected and did not come. */
    if (!field_flag(run, KEY_as_expected) && !suite.counts[FAILURE] && !suite.counts[ERROR])
        add_test(page, &suite,
                 (Test){.name = field_set(run, KEY_compile_error) ? "compile" : "expectation",
                        .state = FAILURE,
                        .type = field_text(run, KEY_verdict),
                        .message = page_text(page, "expected %s, got %s", field_text(run, KEY_expected),
                                             verdict_in_words(page, run)),
                        .details = field_text(run, KEY_compile_error)});
    end_suite(page, &suite);
}

static void ungraded_suite(Page *page, const json_t *ungraded)
{
    Suite suite = {.name = field_text(ungraded, KEY_solution), .start = page->out->len};
    add_test(page, &suite,
             (Test){.name = "build",
                    .state = ERROR,
                    .type = "ungraded",
                    .message = field_text(ungraded, KEY_message)});
    end_suite(page, &suite);
}

static Test timed_test(Page *page, const json_t *result, const json_t *timed)
{
    Test test = {
        .name = page_text(page, "%s on %s", field_text(timed, KEY_solution), field_text(timed, KEY_board)),
        .milliseconds = timed_typical(timed, "process"),
        .type = field_text(timed, KEY_verdict)};
    if (field_flag(timed, KEY_failed) || !field_is(timed, KEY_verdict, "AC")) {
        bool strict = field_set(result, KEY_max_slowdown) && field_flag(result, KEY_unsure_fails);
        test.state =
            field_flag(timed, KEY_failed) || (strict && timed_leaves_ungated(timed)) ? FAILURE : SKIPPED;
        test.message = verdict_in_words(page, timed);
        test.details = field_text(timed, KEY_message);
    }
    return test;
}

static Test gate_test(Page *page, const json_t *result, const json_t *comparison)
{
    bool unsure = field_is(comparison, KEY_gate, "unsure");
    bool fails =
        field_is(comparison, KEY_gate, "tripped") || (unsure && field_flag(result, KEY_unsure_fails));
    return (Test){
        .name = page_text(page, "gate: %s against %s on %s, %s", field_text(comparison, KEY_solution),
                          field_text(comparison, KEY_baseline), field_text(comparison, KEY_board),
                          field_text(comparison, KEY_measure)),
        .state = fails    ? FAILURE
                 : unsure ? SKIPPED
                          : PASSED,
        .type = "slowdown",
        .message =
            page_text(page, "%s: %s", field_text(comparison, KEY_gate), timing_sentence(page, comparison))};
}

static void bench_suite(Page *page, const json_t *result, const GPtrArray *results)
{
    Suite suite = {.name = page_text(page, "bench.%s", field_text(first_of(results), KEY_problem)),
                   .start = page->out->len};
    EACH_ITEM (const json_t, timed, results)
        add_test(page, &suite, timed_test(page, result, timed));
    EACH (comparison, result, KEY_comparisons)
        if (field_set(comparison, KEY_gate) && field_same(comparison, first_of(results), KEY_problem))
            add_test(page, &suite, gate_test(page, result, comparison));
    end_suite(page, &suite);
}

static bool render(const json_t *result, GString *out)
{
    if (!field_is(result, KEY_command, "judge") && !field_is(result, KEY_command, "bench"))
        return false;
    g_autoptr(json_t) safe = result_safe(result);
    g_autoptr(GStringChunk) texts = g_string_chunk_new(4096);
    Page page = {.palette = &XML, .out = out, .texts = texts};
    page_raw(&page, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"gridjudge\">\n");
    EACH (run, safe, KEY_runs)
        run_suite(&page, run);
    EACH (ungraded, safe, KEY_ungraded)
        ungraded_suite(&page, ungraded);
    g_autoptr(GPtrArray) results = result_list(safe, KEY_results);
    g_autoptr(GPtrArray) problems = result_group_by(results, KEY_problem);
    EACH_ITEM (const GPtrArray, problem, problems)
        bench_suite(&page, safe, problem);
    page_raw(&page, "</testsuites>\n");
    return true;
}

const ReportFormat format_junit = {
    .option = "junit", .help = "Write JUnit XML, for a CI system", .render = render};
