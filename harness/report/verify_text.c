/* A verify result for the terminal. Its lines have no tones and are escaped whole, after they are padded. */
#include "harness/base/text.h"
#include "harness/report/page.h"
#include "harness/report/report.h"

enum { SUBJECT_WIDTH = 40 };

void verify_text_heading(const char *problem, GString *out)
{
    g_autofree char *visible = text_name(problem, -1);
    g_string_append_printf(out, "%s\n", visible);
}

void verify_text_check(const json_t *check, GString *out)
{
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(line, "  %-7s  %-*s  %s",
                    field_is(check, KEY_status, "failed") ? "FAILED" : field_text(check, KEY_status),
                    SUBJECT_WIDTH, field_text(check, KEY_subject), field_text(check, KEY_message));
    g_string_replace(line, "\n", "\n           ", 0);
    g_autofree char *visible = text_name(line->str, -1);
    g_string_append_printf(out, "%s\n", visible);
}

static void append_count(GString *out, const char *before, size_t count, const char *noun, const char *after)
{
    g_string_append_printf(out, "%s%zu %s%s%s", before, count, noun, count == 1 ? "" : "s", after);
}

void verify_text_totals(const json_t *result, GString *out)
{
    size_t inputs = 0, answers = 0, submissions = 0, skipped = 0, warnings = 0, failures = 0;
    bool counted = true; /* an early result does not say how much was checked */
    EACH (verified, result, KEY_problems) {
        const json_t *checked = field_get(verified, KEY_checked);
        counted &= json_is_object(checked);
        inputs += (size_t)field_number(checked, KEY_inputs);
        answers += (size_t)field_number(checked, KEY_answers);
        submissions += (size_t)field_number(checked, KEY_submissions);
        EACH (check, verified, KEY_checks) {
            skipped += field_is(check, KEY_status, "skipped");
            warnings += field_is(check, KEY_status, "warning");
            failures += field_is(check, KEY_status, "failed");
        }
    }
    if (counted) {
        append_count(out, "Checked ", inputs, "input", ", ");
        append_count(out, "", answers, "answer", " and ");
        append_count(out, "", submissions, "submission", "; ");
    }
    append_count(out, counted ? "skipped " : "Skipped ", skipped, "check", ".\n");
    if (warnings)
        append_count(out, "", warnings, "warning", failures ? ", and " : ", and no failure.\n");
    if (failures)
        append_count(out, "", failures, "check", " failed.\n");
    g_string_append(out, failures || warnings ? "" : "No check failed.\n");
}

void verify_text(const json_t *result, GString *out)
{
    EACH (verified, result, KEY_problems) {
        verify_text_heading(field_text(verified, KEY_problem), out);
        EACH (check, verified, KEY_checks)
            verify_text_check(check, out);
    }
    verify_text_totals(result, out);
}
