#include "harness/judge/verify.h"
#include "harness/base/progress.h"
#include "harness/cli/cli.h"
#include "harness/report/report.h"
#include "harness/result/fields.h"

static void print_now(const GString *text)
{
    progress_clear();
    fputs(text->str, stdout);
    fflush(stdout);
}

static void print_check(const json_t *check)
{
    g_autoptr(GString) line = g_string_new(NULL);
    verify_text_check(check, line);
    print_now(line);
}

static void print_nothing(const json_t *check G_GNUC_UNUSED)
{
}

static bool add_problem(const char *name, const VerifyOptions *options, json_t *problems, GError **error)
{
    g_autoptr(Problem) problem = problem_load(name, error);
    if (problem && options->show == print_check) {
        g_autoptr(GString) line = g_string_new(NULL);
        verify_text_heading(problem->name, line);
        print_now(line);
    }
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
        ok = add_problem(puzzle_name(*puzzle), &options, problems, error);
    if (!ok)
        return FAULT_INPUT;

    bool failed = false;
    EACH (verified, result, "problems")
        EACH (check, verified, "checks")
            failed |= field_is(check, "status", "failed");
    json_object_set_new(result, "ok", json_boolean(!failed));
    g_autoptr(GString) text = g_string_new(NULL);
    verify_text_totals(result, text);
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
