#include "bench/bench.h"

#include "harness/cli/cli.h"

static bool parse_sizes(GStrv texts, GArray *sizes, GError **error)
{
    EACH_WORD (text, texts) {
        Shape size;
        if (!cli_size(text, &size, error))
            return false;
        g_array_append_val(sizes, size);
    }
    return true;
}

static bool read_options(const Command *command, char **words, BenchOptions *options, GError **error)
{
    GStrv sizes = NULL;
    char *slowdown = NULL, *seconds = NULL, *seed = NULL, *threads = NULL, *limit = NULL, *shard = NULL;
    const Option entries[] = {
        REPEATED("family", &options->families, "NAME", "Time on this family (default: each); may repeat"),
        REPEATED("size", &sizes, "N",
                 "Of the boards (default: 2048, or the site's for your files); may repeat"),
        REPEATED("board", &options->files, "FILE", "Time on a board or input of your own; may repeat"),
        OPTION("baseline", &options->baseline, "SOLUTION", "Give ratios to this one"),
        OPTION("against", &options->against, "OLD_GRIDJUDGE", "Compare each solver with its namesake there"),
        OPTION("max-slowdown", &slowdown, "PERCENT", "Exit with 1 if one is surely slower than this allows"),
        OPTION("seconds", &seconds, "N", "Spend about this long on timing; a gate in doubt takes more"),
        OPTION("seed", &seed, "N", "Which board of each family (default: 1)"),
        OPTION("threads", &threads, "N", "Threads for built-in solvers (default: one a core)"),
        OPTION("time-limit", &limit, "SECONDS", "For one run (default: the problem's)"),
        OPTION("shard", &shard, "I/N", "Time only every Nth board, from the Ith"),
        {0},
    };
    gint64 thread_count = 0;
    if (!cli_parse(command, entries, words, error) || !parse_sizes(sizes, options->sizes, error) ||
        !cli_number("--max-slowdown", slowdown, 0, 1e5, &options->max_slowdown, error) ||
        !cli_number("--seconds", seconds, 0.001, DAY, &options->seconds, error) ||
        !cli_number("--time-limit", limit, 0.001, DAY, &options->time_limit, error) ||
        !cli_count("--threads", threads, 1024, &thread_count, error) ||
        !cli_seed(seed, &options->seed, error) || !cli_shard(shard, &options->shard, &options->shards, error))
        return false;
    options->threads = (int)thread_count;
    options->gated = slowdown;
    if (options->gated && !options->baseline && !options->against)
        return fault_input(error, "--max-slowdown needs --baseline or --against: slower than what?");
    return !options->files || words[0] ||
           fault_input(error, "--board needs its problem, as in: gridjudge bench block-move --board FILE");
}

static Status run(const Command *command, char **words, GError **error)
{
    g_autoptr(GArray) sizes = g_array_new(false, false, sizeof(Shape));
    BenchOptions options = {.sizes = sizes, .seed = 1};
    if (!read_options(command, words, &options, error))
        return FAULT_INPUT;
    g_auto(GStrv) problems = cli_problems(words[0]);
    options.problems = problems;
    options.solutions = words[0] ? words + 1 : words;
    g_autoptr(json_t) result = bench_run(&options, error);
    if (!result)
        return FAULT_INPUT;
    Status status = cli_report(result, error);
    if (status == FAULT_INPUT && !*error)
        fault_input(error, "the gate compared nothing, since no board was finished by both sides of a pair; "
                           "try a smaller --size or a longer --time-limit");
    return status;
}

const Command command_bench = {
    .name = "bench",
    .operands = "[PROBLEM [SOLUTION...]]",
    .summary = "Time solutions side by side, and fail on a slowdown if asked.",
    .example = "gridjudge bench block-move array bitset --family random:20 --size 1024 --size 4096\n"
               "  gridjudge bench block-move new.cpp --baseline old.cpp --max-slowdown 10",
    .most = -1,
    .runs_solutions = true,
    .reports = true,
    .run = run,
};
