#include "harness/judge/verify.h"
#include "harness/base/progress.h"
#include "harness/base/text.h"
#include "harness/cli/cli.h"
#include "harness/result/fields.h"

enum { SUBJECT_WIDTH = 40 };

static void print_line(const char *line)
{
    g_autofree char *visible = text_name(line, -1);
    progress_clear();
    puts(visible);
    fflush(stdout);
}

static void print_check(const json_t *check)
{
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(line, "  %-7s  %-*s  %s",
                    field_is(check, "status", "failed") ? "FAILED" : field_text(check, "status"),
                    SUBJECT_WIDTH, field_text(check, "subject"), field_text(check, "message"));
    g_string_replace(line, "\n", "\n           ", 0);
    print_line(line->str);
}

static void print_nothing(const json_t *check G_GNUC_UNUSED)
{
}

static size_t count_checks(const json_t *result, const char *status)
{
    size_t count = 0;
    EACH (verified, result, "problems")
        EACH (check, verified, "checks")
            count += field_is(check, "status", status);
    return count;
}

static void append_count(GString *text, size_t count, const char *noun, const char *after)
{
    g_string_append_printf(text, "%zu %s%s%s", count, noun, count == 1 ? "" : "s", after);
}

static size_t count_checked(const json_t *result, const char *kind)
{
    size_t count = 0;
    EACH (verified, result, "problems")
        count += (size_t)field_number(json_object_get(verified, "checked"), kind);
    return count;
}

static GString *summary(const json_t *result)
{
    size_t failures = count_checks(result, "failed"), warnings = count_checks(result, "warning");
    GString *text = g_string_new("Checked ");
    append_count(text, count_checked(result, "inputs"), "input", ", ");
    append_count(text, count_checked(result, "answers"), "answer", " and ");
    append_count(text, count_checked(result, "submissions"), "submission", "; skipped ");
    append_count(text, count_checks(result, "skipped"), "check", ".\n");
    if (warnings)
        append_count(text, warnings, "warning", failures ? ", and " : ", and no failure.\n");
    if (failures)
        append_count(text, failures, "check", " failed.\n");
    return g_string_append(text, failures || warnings ? "" : "No check failed.\n");
}

static bool add_problem(const char *name, const VerifyOptions *options, json_t *problems, GError **error)
{
    g_autoptr(Problem) problem = problem_load(name, error);
    if (problem && options->show == print_check)
        print_line(problem->name);
    return problem && json_array_append_new(problems, verify_problem(problem, options, error)) == 0;
}

static Status run(const Command *command, GStrv *words, GError **error)
{
    g_autofree char *json = NULL, *jobs = NULL;
    gint64 job_count = 0;
    if (!cli_parse(command, (Option[]){JOBS_OPTION(&jobs), JSON_OPTION(&json), {0}}, words, error) ||
        !cli_integer("-j", jobs, 1, 1024, &job_count, error))
        return FAULT_INPUT;
    const VerifyOptions options = {.jobs = (int)job_count,
                                   .show = g_strcmp0(json, "-") ? print_check : print_nothing};
    g_autoptr(json_t) result = json_pack("{si ss s[]}", "format", 1, "command", "verify", "problems");
    json_t *problems = json_object_get(result, "problems");
    const char *named = (*words)[0];
    bool ok = !named || add_problem(named, &options, problems, error);
    for (const Puzzle *const *puzzle = puzzles; ok && !named && *puzzle; puzzle++)
        ok = add_problem((*puzzle)->name, &options, problems, error);
    if (!ok)
        return FAULT_INPUT;

    bool failed = count_checks(result, "failed");
    json_object_set_new(result, "ok", json_boolean(!failed));
    g_autoptr(GString) text = summary(result);
    cli_emit(json, result, text->str, error);
    return failed ? STATUS_FAILED : STATUS_OK;
}

const Command command_verify = {
    .name = "verify",
    .operands = "[PROBLEM]",
    .summary = "Check a problem itself: its inputs, answers and submissions.",
    .example = "gridjudge verify block-move\n  gridjudge verify path/to/kattis-package",
    .least = 0,
    .most = 1,
    .runs_solutions = true,
    .run = run,
};
