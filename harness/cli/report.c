#include "harness/cli/cli.h"
#include "harness/result/saved.h"

static Status run(const Command *command, GStrv *words, GError **error)
{
    const Option entries[] = {{0}};
    if (!cli_parse_with_reports(command, entries, words, error))
        return FAULT_INPUT;
    g_autoptr(json_t) results = json_array();
    for (char **path = *words; *path; path++) {
        json_t *result = saved_load(*path, error);
        if (!result)
            return FAULT_INPUT;
        json_array_append_new(results, result);
    }
    g_autoptr(json_t) joined = saved_join(results, *words, error);
    return joined ? cli_report(joined, error) : FAULT_INPUT;
}

const Command command_report = {
    .name = "report",
    .operands = "RESULT.json...",
    .summary = "Join saved results or shards and print them as one.",
    .example = "parallel gridjudge judge --shard {}/4 --json shard{}.json ::: 1 2 3 4\n"
               "  gridjudge report shard?.json --html report.html",
    .least = 1,
    .most = -1,
    .run = run,
};
