#include "harness/judge/judge.h"

#include <errno.h>

#include "harness/base/command.h"
#include "harness/cli/cli.h"
#include "harness/cli/watch.h"
#include "harness/judge/time_limit.h"
#include "harness/result/fields.h"

static bool read_options(const Command *command, char **words, JudgeOptions *options, gboolean *watch,
                         GError **error)
{
    char *jobs = NULL, *seconds = NULL, *memory = NULL, *shard = NULL;
    const Option entries[] = {
        SWITCH("watch", watch, "Judge again whenever a solution is saved"),
        REPEATED("group", &options->groups, "NAME", "Only this group, such as sample; may repeat"),
        REPEATED("case", &options->cases, "NAME", "Only this case; may repeat"),
        OPTION("input", &options->input, "FILE", "Only this input of your own"),
        OPTION("reference", &options->context.reference, "SOLUTION", "What answers --input (default: auto)"),
        CHECK_OPTIONS(&options->context.check),
        SWITCH("all", &options->all, "Also the groups beyond the site's limits"),
        SWITCH("keep-going", &options->keep_going, "Go on in a group after its first failure"),
        SWITCH("fresh", &options->fresh, "Give every case a process of its own"),
        SWITCH("sanitize", &options->context.sanitize, "Build C and C++ so that a crash gives its line"),
        JOBS_OPTION(&jobs),
        OPTION("time-limit", &seconds, "SECONDS", "CPU time for a case"),
        OPTION("memory-limit", &memory, "MIB", "Resident memory for a case"),
        OPTION("shard", &shard, "I/N", "Only the I-th of N parts; report joins them"),
        {0},
    };
    gint64 job_count = 0, memory_mib = 0;
    if (!cli_parse(command, entries, words, error) || !cli_count("-j", jobs, 1024, &job_count, error) ||
        !cli_number("--time-limit", seconds, 0.001, DAY, &options->context.seconds, error) ||
        !cli_count("--memory-limit", memory, 1 << 20, &memory_mib, error) ||
        !cli_shard(shard, &options->shard, &options->shards, error))
        return false;
    options->jobs = (int)job_count;
    options->context.memory_mib = (size_t)memory_mib;
    if (options->input && (!words[0] || options->groups || options->cases))
        return fault_input(error, "--input needs a PROBLEM, and goes with neither --group nor --case");
    return options->input || !options->context.reference ||
           fault_input(error, "--reference answers --input; give both");
}

static bool judge_named(const char *name, char **solutions, JudgeOptions *options, json_t *result,
                        GError **error)
{
    g_autoptr(Problem) problem = problem_load(name, error);
    if (!problem)
        return false;
    if (!*solutions && !problem->puzzle)
        return fault_input(error, "%s has no built-in solvers; name a source file or an executable after it",
                           name);
    time_limit_find(problem, options->context.seconds);
    g_auto(GStrv) solvers = *solutions ? NULL : puzzle_solvers(problem->puzzle);
    options->problem = name;
    return judge_problem(problem, *solutions ? solutions : solvers, options, result, error);
}

/* "WA on sample/1: expected 7, got 8". Free the result. */
static char *gist_of(const json_t *failed)
{
    const char *why = field_text(field_get(failed, "failure"), "message");
    bool loading = field_flag(field_get(failed, "failure"), "loading");
    return g_strdup_printf("%s %s%s: %.*s", field_text(failed, "verdict"), loading ? "while loading" : "on ",
                           loading ? "" : field_text(failed, "name"), (int)strcspn(why, "\n"), why);
}

static void tell(const char *solution, const json_t *test)
{
    g_autofree char *gist = field_set(test, "failure") ? gist_of(test) : NULL;
    if (gist)
        say("%s gets %s", solution, gist);
    else
        say("%s now passes %s", solution, field_text(test, "name"));
}

static Memo *watch_solutions(char **words, const JudgeOptions *options, GError **error)
{
    g_autoptr(GStrvBuilder) files = g_strv_builder_new();
    EACH_WORD (solution, words[0] ? words + 1 : NULL)
        if (g_file_test(solution, G_FILE_TEST_EXISTS))
            command_add(files, solution);
    g_auto(GStrv) solutions = g_strv_builder_end(files);
    if (!*solutions)
        return fault_input(error, "--watch needs a solution's file that exists, as in: gridjudge judge "
                                  "block-move a.py --watch");
    if (options->input && !g_file_test(options->input, G_FILE_TEST_IS_REGULAR))
        return fault_input(error, "with --watch, --input must be a file that can be read again");
    command_add_all(files, solutions);
    const char *others[] = {options->input, options->context.reference, options->context.check.testlib};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        if (others[i] && g_file_test(others[i], G_FILE_TEST_EXISTS))
            command_add(files, others[i]);
    g_auto(GStrv) paths = g_strv_builder_end(files);
    g_autofree char *shown = g_strjoinv(", ", paths);
    return watch_files(paths, shown, error);
}

/* A file that does not compile has not shown that it passes the last one. */
static void remember_failure(const json_t *result, Memo *memo)
{
    const json_t *run = json_array_get(field_get(result, "runs"), 0), *failed = NULL;
    EACH (test, run, "cases")
        if (field_set(test, "failure") && (!failed || field_is(test, "name", memo->failed_case)))
            failed = test;
    if (!field_set(run, "compile_error"))
        g_strlcpy(memo->failed_case, field_text(failed, "name"), sizeof memo->failed_case);
    g_autofree char *gist = failed ? gist_of(failed) : g_strdup("");
    g_strlcpy(memo->gist, gist, sizeof memo->gist);
}

static Status run(const Command *command, char **words, GError **error)
{
    JudgeOptions options = {.invoked_as = program_invocation_name};
    gboolean watch = false;
    Memo *memo = NULL;
    if (!read_options(command, words, &options, &watch, error) ||
        (watch && !(memo = watch_solutions(words, &options, error))))
        return FAULT_INPUT;
    options.first = memo ? memo->failed_case : NULL;
    options.tell = g_strv_length(words) == 2 ? tell : NULL;
    g_autoptr(json_t) result = judge_result_new(&options);
    g_auto(GStrv) problems = cli_problems(words[0]);
    EACH_WORD (problem, problems)
        if (!judge_named(problem, words[0] ? words + 1 : words, &options, result, error))
            return FAULT_JUDGE;
    EACH (left, result, "ungraded")
        say("%s", field_text(left, "message"));
    if (memo)
        remember_failure(result, memo);
    return cli_report(result, error);
}

const Command command_judge = {
    .name = "judge",
    .operands = "[PROBLEM [SOLUTION...]]",
    .summary = "Grade solutions; by default every solver of every built-in problem.\n"
               "A SOLUTION is a built-in solver's name, a source file or an executable.",
    .example = "gridjudge judge block-move solution.py\n  gridjudge judge solution.py --watch     (in a "
               "problem's folder)\n"
               "  gridjudge judge block-move naive set --group sample",
    .most = -1,
    .finds_problem = true,
    .runs_solutions = true,
    .reports = true,
    .run = run,
};
