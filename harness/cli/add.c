#include "harness/judge/add.h"

#include <unistd.h>

#include "harness/base/files.h"
#include "harness/base/text.h"
#include "harness/cli/cli.h"
#include "harness/problem/import/page.h"
#include "harness/problem/import/rows.h"

enum { MOST_GENERATED = 1000 };

typedef struct {
    char *rows, *reference;
    GStrv inputs;
    gint64 generate;
    guint64 seed;
} AddOptions;

static const char *source_name(const char *path)
{
    return g_str_equal(path, "-") ? "standard input" : path;
}

static bool take_rows(Adder *adder, const char *path, GError **error)
{
    const Signature *signature = adder->context->problem->signature;
    if (g_str_equal(path, "-") && isatty(STDIN_FILENO))
        say("paste %s, then press Enter and Ctrl-D", signature ? "rows of the table" : "the examples");
    g_autoptr(GBytes) text = file_read(path, PAGE_MOST_BYTES, error);
    g_autoptr(GPtrArray) rows = text ? rows_read(text, source_name(path), signature, error) : NULL;
    if (!rows)
        return false;
    EACH_ITEM (const PastedRow, row, rows)
        if (!adder_take(adder, GROUP_PASTED, row->place, row->input, row->answer, error))
            return false;
    return true;
}

static bool take_all(Adder *adder, const AddOptions *options, GError **error)
{
    if (options->rows && !take_rows(adder, options->rows, error))
        return false;
    EACH_WORD (path, options->inputs) {
        g_autoptr(GBytes) text = file_read(path, INPUT_MOST_BYTES, error);
        if (!text || !adder_take(adder, GROUP_FOUND, source_name(path), text, NULL, error))
            return false;
    }
    return !options->generate || adder_generate(adder, (size_t)options->generate, options->seed, error);
}

static bool read_options(const Command *command, char **words, AddOptions *options, GError **error)
{
    char *generate = NULL, *seed = NULL;
    const Option entries[] = {
        REPEATED("input", &options->inputs, "FILE", "Add this input, as stress --save writes it; may repeat"),
        OPTION("generate", &generate, "N", "Draw this many cases: bounds, small, random and largest"),
        OPTION("seed", &seed, "N", "Which cases to draw (default: 1)"),
        OPTION("reference", &options->reference, "SOLUTION", "Gives the answers"),
        {0},
    };
    if (!cli_parse(command, entries, words, error) ||
        !cli_count("--generate", generate, MOST_GENERATED, &options->generate, error) ||
        !cli_seed(seed, &options->seed, error))
        return false;
    bool unanswered = options->inputs || generate;
    options->rows = words[1] || unanswered ? words[1] : "-";
    if (words[1] && g_str_has_suffix(words[1], ".in"))
        return fault_input(error, "%s is an input, not rows: give it as --input FILE --reference SOLUTION",
                           words[1]);
    if (seed && !generate)
        return fault_input(error, "--seed is for --generate N");
    if (unanswered && !options->reference)
        return fault_input(error, "%s needs --reference SOLUTION, a solution that gives the right answers",
                           generate ? "--generate" : "--input");
    return !puzzle_find(words[0], NULL) ||
           fault_input(error,
                       "%s is built in, and its cases are fixed; for a folder of that name, write ./%s",
                       words[0], words[0]);
}

static json_t *add_result(const Adder *adder, const char *folder)
{
    json_t *added = json_array();
    EACH_ITEM (const Addition, addition, adder->additions.added)
        json_array_append_new(added, json_pack("{ss ss}", "name", addition->name, "group", addition->group));
    return json_pack("{si ss so so sO sO}", "format", 1, "command", "add", "folder", text_json(folder),
                     "added", added, "duplicates", adder->duplicates, "warnings", adder->warnings);
}

/* One case by its name; several by their groups, which come in the order of their first case. */
static void append_added(GString *text, const GPtrArray *added)
{
    if (added->len == 1) {
        g_string_append_printf(text, ": %s", ((const Addition *)added->pdata[0])->name);
        return;
    }
    g_autoptr(GHashTable) counts = g_hash_table_new(g_str_hash, g_str_equal);
    EACH_ITEM (const Addition, addition, added) {
        guint before = GPOINTER_TO_UINT(g_hash_table_lookup(counts, addition->group));
        g_hash_table_insert(counts, (char *)addition->group, GUINT_TO_POINTER(before + 1));
    }
    EACH_ITEM (const Addition, addition, added) {
        guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, addition->group));
        if (g_hash_table_remove(counts, addition->group))
            g_string_append_printf(text, "%s %u in %s", addition == added->pdata[0] ? ":" : ",", count,
                                   addition->group);
    }
}

static char *summary(const Adder *adder, const char *folder)
{
    g_autoptr(GString) text = g_string_new(NULL);
    size_t i;
    const json_t *item;
    json_array_foreach (adder->duplicates, i, item)
        g_string_append_printf(text, "Skipped %s: it is the case %s.\n",
                               json_string_value(json_object_get(item, "source")),
                               json_string_value(json_object_get(item, "case")));
    const GPtrArray *added = adder->additions.added;
    g_string_append_printf(text, "Added %u case%s to %s", added->len, added->len == 1 ? "" : "s", folder);
    append_added(text, added);
    return text_name(g_string_append(text, ".\n")->str, -1);
}

static bool takes_cases(const Problem *problem, GError **error)
{
    if (problem->polygon)
        return fault_input(error,
                           "%s is a Polygon package, whose problem.xml lists its tests; add cannot extend it",
                           problem->name);
    return problem_has_one_step(problem, "add cannot check a case of it. Put NAME.in into data/secret",
                                error);
}

static Status run(const Command *command, char **words, GError **error)
{
    AddOptions options = {.seed = 1};
    if (!read_options(command, words, &options, error))
        return FAULT_INPUT;
    g_autoptr(Problem) problem = problem_load(words[0], error);
    g_auto(Adder) adder = {0};
    if (!problem || !takes_cases(problem, error) || !problem_is_described(problem, error) ||
        !problem_read_inputs(problem, error) || (options.generate && !problem_can_draw(problem, error)) ||
        !adder_open(&adder, problem, options.reference, error) || !take_all(&adder, &options, error) ||
        !additions_write(&adder.additions, error))
        return FAULT_INPUT;

    g_autoptr(json_t) result = add_result(&adder, words[0]);
    g_autofree char *text = summary(&adder, words[0]);
    Status status = cli_emit(result, text, error);
    fflush(stdout);
    for (size_t i = 0; i < json_array_size(adder.warnings); i++)
        say("%s", json_string_value(json_array_get(adder.warnings, i)));
    return status;
}

const Command command_add = {
    .name = "add",
    .operands = "FOLDER [ROWS]",
    .summary = "Keep pasted rows, a counterexample or a generated set as graded cases.",
    .example = "gridjudge add my-problem rows.txt\n"
               "  gridjudge add my-problem --input failing.in --reference right.cpp\n"
               "  gridjudge add my-problem --generate 30 --reference right.cpp",
    .least = 1,
    .most = 2,
    .runs_solutions = true,
    .run = run,
};
