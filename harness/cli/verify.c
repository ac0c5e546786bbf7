#include "harness/judge/verify.h"
#include "harness/cli/cli.h"
#include "harness/report/report.h"
#include "harness/result/fields.h"

static void print_now(const GString *text)
{
    cli_print(text->str);
    fflush(stdout);
}

static void print_check(const json_t *check)
{
    g_autoptr(GString) line = g_string_new(NULL);
    verify_text_check(check, line);
    print_now(line);
}

static bool add_problem(const char *name, const VerifyOptions *options, json_t *problems, GError **error)
{
    g_autoptr(Problem) problem = problem_load(name, error);
    if (!problem || !problem_has_cases(problem, error))
        return false;
    g_autoptr(GString) line = g_string_new(NULL);
    verify_text_heading(problem->name, line);
    print_now(line);
    return json_array_append_new(problems, verify_problem(problem, options, error)) == 0;
}

static Status run(const Command *command, char **words, GError **error)
{
    char *jobs = NULL;
    gint64 job_count = 0;
    if (!cli_parse(command, (Option[]){JOBS_OPTION(&jobs), {0}}, words, error) ||
        !cli_count("-j", jobs, 1024, &job_count, error))
        return FAULT_INPUT;
    const VerifyOptions options = {.jobs = (int)job_count, .show = print_check};
    g_autoptr(json_t) result = json_pack("{si ss s[]}", "format", 1, "command", "verify", "problems");
    g_auto(GStrv) names = cli_problems(words[0]);
    EACH_WORD (name, names)
        if (!add_problem(name, &options, field_get(result, "problems"), error))
            return FAULT_INPUT;

    bool failed = false;
    EACH (verified, result, "problems")
        EACH (check, verified, "checks")
            failed |= field_is(check, "status", "failed");
    json_object_set_new(result, "ok", json_boolean(!failed));
    g_autoptr(GString) text = g_string_new(NULL);
    verify_text_totals(result, text);
    return cli_emit(result, text->str, error);
}

const Command command_verify = {
    .name = "verify",
    .operands = "[PROBLEM]",
    .summary = "Check a problem itself: its inputs, answers and submissions.",
    .example = "gridjudge verify block-move\n  gridjudge verify path/to/kattis-package",
    .most = 1,
    .runs_solutions = true,
    .run = run,
};
