#include "harness/judge/judge.h"

#include <errno.h>

#include "harness/cli/cli.h"
#include "harness/judge/time_limit.h"
#include "harness/result/fields.h"

static bool read_options(const Command *command, char **words, JudgeOptions *options, GError **error)
{
    char *jobs = NULL, *seconds = NULL, *memory = NULL, *shard = NULL;
    const Option entries[] = {
        REPEATED("group", &options->groups, "NAME", "Only this group, such as sample; may repeat"),
        REPEATED("case", &options->cases, "NAME", "Only this case; may repeat"),
        OPTION("input", &options->input, "FILE", "Only this input of your own"),
        OPTION("reference", &options->context.reference, "SOLUTION", "What answers --input (default: auto)"),
        CHECK_OPTIONS(&options->context.check),
        SWITCH("all", &options->all, "Also the groups beyond the site's limits"),
        SWITCH("keep-going", &options->keep_going, "Go on in a group after its first failure"),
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
    g_autoptr(Problem) problem = problem_load_timed(name, options->context.seconds, error);
    if (!problem)
        return false;
    if (!*solutions && !problem->puzzle)
        return fault_input(error, "%s has no built-in solvers; name a source file or an executable after it",
                           name);
    g_auto(GStrv) solvers = *solutions ? NULL : puzzle_solvers(problem->puzzle);
    options->problem = name;
    return judge_problem(problem, *solutions ? solutions : solvers, options, result, error);
}

static Status run(const Command *command, char **words, GError **error)
{
    JudgeOptions options = {.invoked_as = program_invocation_name};
    if (!read_options(command, words, &options, error))
        return FAULT_INPUT;
    g_autoptr(json_t) result = judge_result_new(&options);
    g_auto(GStrv) problems = cli_problems(words[0]);
    EACH_WORD (problem, problems)
        if (!judge_named(problem, words[0] ? words + 1 : words, &options, result, error))
            return FAULT_JUDGE;
    EACH (left, result, "ungraded")
        say("%s", field_text(left, "message"));
    return cli_report(result, error);
}

const Command command_judge = {
    .name = "judge",
    .operands = "[PROBLEM [SOLUTION...]]",
    .summary = "Grade solutions; by default every solver of every built-in problem.\n"
               "A SOLUTION is a built-in solver's name, a source file or an executable.",
    .example =
        "gridjudge judge block-move solution.py\n  gridjudge judge block-move naive set --group sample",
    .most = -1,
    .runs_solutions = true,
    .reports = true,
    .run = run,
};
