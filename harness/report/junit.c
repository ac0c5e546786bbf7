/* JUnit XML, for a CI system's list of tests: a suite for each judged solution, or for each benchmarked
 * problem. It has a failure or an error just when the exit status is not 0. */
#include "harness/report/failure.h"
#include "harness/report/report.h"
#include "harness/report/timing.h"
#include "harness/result/result.h"

typedef enum { PASSED, FAILURE, ERROR, SKIPPED, OUTCOMES } Outcome;

typedef struct {
    const char *name;
    GString *tests;
    size_t counts[OUTCOMES];
    double seconds;
} Suite;

typedef struct {
    const char *name;
    double milliseconds;
    Outcome outcome;
    const char *type, *message, *details;
} Test;

static const Palette XML = {.escape = escape_markup};

static void add_xml(GString *out, const char *before, const char *text, const char *after)
{
    g_string_append(out, before);
    tone_paint(out, text, &XML);
    g_string_append(out, after);
}

static void add_test(Suite *suite, Test test)
{
    GString *out = suite->tests;
    suite->counts[test.outcome]++;
    suite->seconds += test.milliseconds / 1000;
    add_xml(out, "    <testcase classname=\"", suite->name, "\"");
    add_xml(out, " name=\"", test.name, "\"");
    g_string_append_printf(out, " time=\"%.3f\">", test.milliseconds / 1000);
    if (test.outcome == SKIPPED) {
        add_xml(out, "<skipped message=\"", test.message, "\"/>");
    } else if (test.outcome != PASSED) {
        add_xml(out, test.outcome == ERROR ? "<error type=\"" : "<failure type=\"", test.type, "\"");
        add_xml(out, " message=\"", test.message, "\">");
        add_xml(out, "", test.details ? test.details : "", test.outcome == ERROR ? "</error>" : "</failure>");
    } else if (test.message) {
        add_xml(out, "<system-out>", test.message, "</system-out>");
    }
    g_string_append(out, "</testcase>\n");
}

static void end_suite(Page *page, Suite *suite)
{
    const size_t *counts = suite->counts;
    add_xml(page->out, "  <testsuite name=\"", suite->name, "\"");
    page_raw(
        page,
        " tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" skipped=\"%zu\" time=\"%.3f\">\n%s  </testsuite>\n",
        counts[PASSED] + counts[FAILURE] + counts[ERROR] + counts[SKIPPED], counts[FAILURE], counts[ERROR],
        counts[SKIPPED], suite->seconds, suite->tests->str);
    g_string_free(suite->tests, true);
}

static const char *details(Page *page, const json_t *run, const json_t *judged)
{
    g_autoptr(GString) text = g_string_new("\n");
    Page terminal = {&TEXT_STYLE, &NO_TONES, text, page->texts};
    failure_details(&terminal, run, judged);
    return page_text(page, "%s", text->str);
}

static Test case_test(Page *page, const json_t *run, const json_t *judged)
{
    Test test = {field_text(judged, "name"), field_number(judged, "wall_ms"), PASSED,
                 field_text(judged, "verdict")};
    if (failed_unexpectedly(run, judged)) {
        test.outcome = field_is(judged, "verdict", "JE") ? ERROR : FAILURE;
        test.message = verdict_in_words(page, judged);
        test.details = details(page, run, judged);
    } else if (has_failed(judged)) {
        test.message = page_text(page, "%s, as expected", verdict_in_words(page, judged));
    } else if (field_is(judged, "verdict", "SKIP")) {
        test.outcome = SKIPPED;
        test.message = "not run after an earlier failure";
    }
    return test;
}

static void run_suite(Page *page, const json_t *run)
{
    Suite suite = {page_text(page, "%s.%s", field_text(run, "problem"), field_text(run, "solution")),
                   g_string_new("")};
    EACH (judged, run, "cases")
        add_test(&suite, case_test(page, run, judged));
    /* No case is to blame for a compile error, or for a failure that was expected and did not come. */
    if (!field_flag(run, "as_expected") && !suite.counts[FAILURE] && !suite.counts[ERROR])
        add_test(&suite, (Test){field_set(run, "compile_error") ? "compile" : "expectation", 0, FAILURE,
                                field_text(run, "verdict"),
                                page_text(page, "expected %s, got %s", field_text(run, "expected"),
                                          verdict_in_words(page, run)),
                                field_text(run, "compile_error")});
    end_suite(page, &suite);
}

static void ungraded_suite(Page *page, const json_t *left)
{
    Suite suite = {field_text(left, "solution"), g_string_new("")};
    add_test(&suite, (Test){.name = "build",
                            .outcome = ERROR,
                            .type = "ungraded",
                            .message = field_text(left, "message")});
    end_suite(page, &suite);
}

static Test timed_test(Page *page, const json_t *timed)
{
    Test test = {page_text(page, "%s on %s", field_text(timed, "solution"), field_text(timed, "board")),
                 timing_median(timed, "process_ms"), PASSED, field_text(timed, "verdict")};
    if (field_flag(timed, "failed") || !field_count(timed, "process_ms")) {
        test.outcome = field_flag(timed, "failed") ? FAILURE : SKIPPED;
        test.message = verdict_in_words(page, timed);
        test.details = field_text(timed, "message");
    }
    return test;
}

static Test gate_test(Page *page, const json_t *comparison)
{
    return (Test){
        page_text(page, "gate: %s against %s on %s, %s", field_text(comparison, "solution"),
                  field_text(comparison, "baseline"), field_text(comparison, "board"),
                  field_text(comparison, "measure")),
        0, field_is(comparison, "gate", "tripped") ? FAILURE : PASSED, "slowdown",
        page_text(page, "%s: %s", field_text(comparison, "gate"), timing_sentence(page, comparison))};
}

static void bench_suite(Page *page, const json_t *result, const GPtrArray *results)
{
    Suite suite = {page_text(page, "bench.%s", field_text(first_of(results), "problem")), g_string_new("")};
    for (size_t i = 0; i < results->len; i++)
        add_test(&suite, timed_test(page, results->pdata[i]));
    EACH (comparison, result, "comparisons")
        if (field_set(comparison, "gate") && field_same(comparison, first_of(results), "problem"))
            add_test(&suite, gate_test(page, comparison));
    end_suite(page, &suite);
}

static bool render(const json_t *result, GString *out)
{
    if (!field_is(result, "command", "judge") && !field_is(result, "command", "bench"))
        return false;
    g_autoptr(json_t) safe = result_safe(result);
    g_autoptr(GStringChunk) texts = g_string_chunk_new(4096);
    Page page = {.out = out, .texts = texts};
    page_raw(&page, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"gridjudge\">\n");
    EACH (run, safe, "runs")
        run_suite(&page, run);
    EACH (left, safe, "ungraded")
        ungraded_suite(&page, left);
    g_autoptr(GPtrArray) results = result_list(safe, "results");
    g_autoptr(GPtrArray) problems = result_sort_by(results, "problem");
    for (size_t i = 0; i < problems->len; i++)
        bench_suite(&page, safe, problems->pdata[i]);
    page_raw(&page, "</testsuites>\n");
    return true;
}

const ReportFormat format_junit = {"junit", "Write JUnit XML, for a CI system", render};
