#include "harness/cli/cli.h"
#include "harness/result/saved.h"

static Status run(const Command *command, char **words, GError **error)
{
    if (!cli_parse(command, NULL, words, error))
        return FAULT_INPUT;
    g_autoptr(json_t) results = json_array();
    EACH_WORD (path, words)
        if (json_array_append_new(results, saved_load(path, error)) != 0)
            return FAULT_INPUT;
    g_autoptr(json_t) joined = saved_join(results, words, error);
    return joined ? cli_report(joined, error) : FAULT_INPUT;
}

const Command command_report = {
    .name = "report",
    .operands = "RESULT.json...",
    .summary = "Join saved results or shards, or show how a benchmark moved.",
    .example = "parallel gridjudge judge --shard {}/4 --json shard{}.json ::: 1 2 3 4\n"
               "  gridjudge report shard?.json --html report.html\n"
               "  gridjudge report older.json newer.json",
    .least = 1,
    .most = -1,
    .reports = true,
    .run = run,
};
