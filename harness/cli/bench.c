#include "bench/bench.h"

#include "harness/base/command.h"
#include "harness/cli/cli.h"

static const guint64 MOST_SIZE = 1000000000000000; /* the most that a saved result holds */

static bool parse_size(const char *text, Shape *shape, GError **error)
{
    guint64 size = 0;
    *shape = (Shape){0};
    if (g_str_equal(text, "max"))
        return true;
    if (strpbrk(text, "xX"))
        return cli_size(text, shape, error);
    if (!g_ascii_string_to_unsigned(text, 10, 1, MOST_SIZE, &size, NULL))
        return fault_input(error, "--size takes a whole number from 1 to 10^15, ROWSxCOLS or max, not '%s'",
                           text);
    shape->rows = size;
    return true;
}

static bool parse_sizes(GStrv texts, GArray *sizes, GError **error)
{
    EACH_WORD (text, texts) {
        Shape size;
        if (!parse_size(text, &size, error))
            return false;
        g_array_append_val(sizes, size);
    }
    return true;
}

/* For an option with two values, of which the first is the default. */
static bool parse_choice(const char *option, const char *text, const char *usual, const char *other,
                         bool *is_other, GError **error)
{
    *is_other = g_strcmp0(text, other) == 0;
    return !text || *is_other || g_str_equal(text, usual) ||
           fault_input(error, "%s takes %s or %s, not '%s'", option, usual, other, text);
}

static bool check_together(const BenchOptions *options, bool has_problem, GError **error)
{
    if (options->gated && !options->baseline && !options->against && !options->base)
        return fault_input(error, "--max-slowdown needs --base, --baseline or --against: slower than what?");
    if (options->generator && options->families)
        return fault_input(error, "--generator takes the place of --family; give one of them");
    return has_problem || !(options->files || options->generator || options->reference) ||
           fault_input(error, "an input, generator or reference needs its problem, as in: gridjudge bench "
                              "block-move --board FILE");
}

static bool read_options(const Command *command, char **words, BenchOptions *options, GError **error)
{
    GStrv sizes = NULL, inputs = NULL, boards = NULL;
    char *slowdown = NULL, *seconds = NULL, *seed = NULL, *threads = NULL, *limit = NULL, *shard = NULL;
    char *measure = NULL, *unsure = NULL;
    const Option entries[] = {
        REPEATED("size", &sizes, "N|max", "Draw inputs of this size; repeat it to see how time grows"),
        REPEATED("family", &options->families, "NAME|all", "Draw this kind of input; may repeat"),
        OPTION("generator", &options->generator, "PROGRAM", "Prints an input, given a seed and a size"),
        OPTION("seed", &seed, "N", "Which input of each family (default: 1)"),
        REPEATED("input", &inputs, "FILE", "Time on an input of your own; may repeat"),
        REPEATED("board", &boards, "FILE", "The same as --input"),
        OPTION("reference", &options->reference, "SOLUTION", "Gives the right answers, and is not timed"),
        OPTION("baseline", &options->baseline, "SOLUTION", "Give ratios to this one"),
        OPTION("base", &options->base, "GIT_REF", "Compare each file with itself at that commit"),
        OPTION("against", &options->against, "OLD_GRIDJUDGE", "Compare each solver with its namesake there"),
        OPTION("max-slowdown", &slowdown, "PERCENT", "Exit with 1 if one is surely slower than this allows"),
        OPTION("unsure", &unsure, "pass|fail", "Whether an undecided gate exits with 0 (default) or 1"),
        OPTION("measure", &measure, "time|instructions",
               "Instructions are counted by valgrind, under any load"),
        OPTION("seconds", &seconds, "N", "Spend about this long on timing; a gate in doubt takes more"),
        OPTION("threads", &threads, "N", "For built-in solvers (default: one a core; 1 when counting)"),
        OPTION("time-limit", &limit, "SECONDS", "For one run (default: the problem's)"),
        OPTION("shard", &shard, "I/N", "Time only every Nth input, from the Ith"),
        {0},
    };
    gint64 thread_count = 0;
    if (!cli_parse(command, entries, words, error) || !parse_sizes(sizes, options->sizes, error) ||
        !parse_choice("--measure", measure, "time", "instructions", &options->counting, error) ||
        !parse_choice("--unsure", unsure, "pass", "fail", &options->unsure_fails, error) ||
        !cli_number("--max-slowdown", slowdown, 0, 1e5, &options->max_slowdown, error) ||
        !cli_number("--seconds", seconds, 0.001, DAY, &options->seconds, error) ||
        !cli_number("--time-limit", limit, 0.001, DAY, &options->time_limit, error) ||
        !cli_count("--threads", threads, 1024, &thread_count, error) ||
        !cli_seed(seed, &options->seed, error) || !cli_shard(shard, &options->shard, &options->shards, error))
        return false;
    /* How far each thread gets under valgrind depends on the load, so their counts would not repeat. */
    options->threads = !thread_count && options->counting ? 1 : (int)thread_count;
    options->gated = slowdown;
    options->files = inputs || boards ? command_join(boards, inputs) : NULL;
    return check_together(options, words[0], error);
}

static Status run(const Command *command, char **words, GError **error)
{
    g_autoptr(GArray) sizes = g_array_new(false, false, sizeof(Shape));
    BenchOptions options = {.sizes = sizes, .seed = 1};
    bool understood = read_options(command, words, &options, error);
    G_GNUC_UNUSED g_auto(GStrv) files = options.files;
    if (!understood)
        return FAULT_INPUT;
    g_auto(GStrv) problems = cli_problems(words[0]);
    options.problems = problems;
    options.solutions = words[0] ? words + 1 : words;
    g_autoptr(json_t) result = bench_run(&options, error);
    if (!result)
        return FAULT_INPUT;
    Status status = cli_report(result, error);
    if (status == FAULT_INPUT && !*error)
        fault_input(error,
                    "the gate compared nothing, since no input was rightly answered by both sides of a pair; "
                    "for a time-out, try a smaller --size or a longer --time-limit");
    return status;
}

const Command command_bench = {
    .name = "bench",
    .operands = "[PROBLEM [SOLUTION...]]",
    .summary = "Time solutions side by side, and fail on a slowdown if asked.",
    .example = "gridjudge bench block-move array bitset --family random:20 --size 1024 --size 4096\n"
               "  gridjudge bench sort quick.cpp merge.cpp --size 1000 --size 10000 --size 100000\n"
               "  gridjudge bench sort quick.cpp --base main --max-slowdown 10",
    .most = -1,
    .finds_problem = true,
    .runs_solutions = true,
    .reports = true,
    .run = run,
};
