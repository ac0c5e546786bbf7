#include "harness/stress/stress.h"

#include "harness/base/files.h"
#include "harness/base/progress.h"
#include "harness/cli/cli.h"
#include "harness/judge/time_limit.h"

enum { USUAL_SECONDS = 10, SEEDS = 1000000000 };

static bool read_options(const Command *command, char **words, StressOptions *options, GError **error)
{
    char *seconds = NULL, *tries = NULL, *seed = NULL, *time_limit = NULL, *memory = NULL;
    const Option entries[] = {
        OPTION("seconds", &seconds, "N", "How long to search (default: 10)"),
        OPTION("tries", &tries, "N", "Draw this many inputs, however long that takes"),
        OPTION("seed", &seed, "N", "Repeat an earlier search (default: a new one)"),
        OUTPUT("save", NULL, "Write the failing input (- for standard output)"),
        OPTION("generator", &options->generator, "PROGRAM",
               "Is given a seed as its argument, and prints an input"),
        OPTION("reference", &options->context.reference, "SOLUTION",
               "Gives the right answers (default for a built-in problem: auto)"),
        CHECK_OPTIONS(&options->context.check),
        SWITCH("sanitize", &options->context.sanitize,
               "Build C and C++ so that a bad access crashes, with its line"),
        OPTION("time-limit", &time_limit, "SECONDS", "CPU time for an input"),
        OPTION("memory-limit", &memory, "MIB", "Resident memory for an input"),
        {0},
    };
    gint64 memory_mib = 0, try_count = G_MAXINT64;
    if (!cli_parse(command, entries, words, error) ||
        !cli_number("--seconds", seconds, 0.001, DAY, &options->seconds, error) ||
        !cli_count("--tries", tries, G_MAXINT64, &try_count, error) ||
        !cli_seed(seed, &options->seed, error) ||
        !cli_number("--time-limit", time_limit, 0.001, DAY, &options->context.seconds, error) ||
        !cli_count("--memory-limit", memory, 1 << 20, &memory_mib, error))
        return false;
    if (tries && !seconds)
        options->seconds = DAY;
    options->tries = (uint64_t)try_count;
    options->problem = words[0];
    options->solutions = words + 1;
    options->save = cli_value("save");
    options->context.memory_mib = (size_t)memory_mib;
    return true;
}

static Status run(const Command *command, char **words, GError **error)
{
    StressOptions options = {.seconds = USUAL_SECONDS, .seed = (uint64_t)g_random_int_range(0, SEEDS)};
    if (!read_options(command, words, &options, error))
        return FAULT_INPUT;
    g_autoptr(Problem) problem = problem_load(words[0], error);
    if (!problem || !problem_has_one_step(problem,
                                          "stress cannot search it, since it checks one output for each "
                                          "input. judge --input FILE tries an input of your own",
                                          error))
        return FAULT_INPUT;
    time_limit_find(problem, options.context.seconds);
    g_autoptr(GBytes) input = NULL;
    g_autoptr(json_t) result =
        problem_read_inputs(problem, error) ? stress_problem(problem, &options, &input, error) : NULL;
    if (!result)
        return FAULT_JUDGE;

    /* One file that cannot be written does not lose the other. */
    Status status = cli_report(result, error);
    if (options.save && input)
        file_write_bytes(options.save, input, *error ? NULL : error);
    return status;
}

const Command command_stress = {
    .name = "stress",
    .operands = "PROBLEM SOLUTION...",
    .summary = "Find a small input that a solution gets wrong, crashes on or is too slow for.\n"
               "With no --reference, several solutions are held against each other.\n"
               "Inputs come from the problem's inputs.yaml, or from --generator.",
    .example = "gridjudge stress block-move solution.py --save failing.in\n"
               "  gridjudge stress my-problem mine.py friend.java\n"
               "  gridjudge stress my-problem fast.cpp --generator generate.py --reference slow.py",
    .least = 2,
    .most = -1,
    .finds_problem = true,
    .runs_solutions = true,
    .pages = true,
    .run = run,
};
