#include <unistd.h>

#include "harness/base/files.h"
#include "harness/base/text.h"
#include "harness/cli/cli.h"
#include "harness/problem/import/examples.h"
#include "harness/problem/import/table.h"
#include "harness/puzzles/puzzles.h"

static char *summary(const char *folder, size_t cases, const char *signature, bool inferred)
{
    /* A built-in problem's name would win over the folder's. */
    g_autofree char *path = g_strconcat(puzzle_find(folder, NULL) ? "./" : "", folder, NULL);
    g_autofree char *word = text_shell_path(path);
    return g_strdup_printf(
        "Wrote %s with %zu example%s of\n  %s\n%sNext:\n"
        "  gridjudge new %s solution.py\n  gridjudge judge %s solution.py\n",
        word, cases, cases == 1 ? "" : "s", signature,
        inferred
            ? "The types come from the examples. If the site's differ (long for int), edit function.yaml.\n"
            : "",
        word, word);
}

static Status run(const Command *command, char **words, GError **error)
{
    char *declaration = NULL;
    const Option entries[] = {
        OPTION("signature", &declaration, "TEXT",
               "The function's types, as in Java or C++ (default: inferred)"),
        {0},
    };
    if (!cli_parse(command, entries, words, error))
        return FAULT_INPUT;
    const char *folder = words[0], *path = words[1] ? words[1] : "-";
    bool piped = g_str_equal(path, "-");
    if (piped && isatty(STDIN_FILENO))
        say("paste the table of examples, then press Enter and Ctrl-D");

    g_autoptr(GBytes) table = file_read(path, EXAMPLES_MOST_BYTES, error);
    g_auto(Examples) examples = {0};
    if (!table || !examples_parse(table, piped ? "standard input" : path, declaration, &examples, error) ||
        !examples_write(&examples, folder, error))
        return FAULT_INPUT;

    if (examples.remark)
        say("line %zu is no row of the table, so the examples end there", examples.remark);
    size_t cases = json_array_size(examples.rows);
    g_autofree char *signature = signature_text(examples.signature),
                    *text = summary(folder, cases, signature, !declaration);
    g_autoptr(json_t) result = json_pack("{si ss so ss si}", "format", 1, "command", "import", "folder",
                                         text_json(folder), "signature", signature, "cases", (int)cases);
    return cli_emit(result, text, error);
}

const Command command_import = {
    .name = "import",
    .operands = "FOLDER [TABLE]",
    .summary = "Make a problem folder from the site's table of examples, as pasted.",
    .example = "gridjudge import target-number table.txt\n"
               "  gridjudge import immigration --signature 'long solution(int n, int[] times)'",
    .least = 1,
    .most = 2,
    .run = run,
};
