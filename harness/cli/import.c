#include <unistd.h>

#include "harness/base/files.h"
#include "harness/base/text.h"
#include "harness/cli/cli.h"
#include "harness/problem/import/examples.h"
#include "harness/problem/import/heads.h"
#include "harness/problem/limits/limits.h"
#include "harness/problem/settings.h"

/* The path of the page, or "-". With nothing to read on standard input, it is the folder's own. */
static char *choose_page(const char *folder, const char *given)
{
    if (given && g_file_test(given, G_FILE_TEST_IS_DIR))
        return g_build_filename(given, PAGE_FILE, NULL);
    if (!given && isatty(STDIN_FILENO) && folder_has(folder, PAGE_FILE, G_FILE_TEST_IS_REGULAR))
        return g_build_filename(folder, PAGE_FILE, NULL);
    return g_strdup(given ? given : "-");
}

static Page *read_page(const char *folder, const char *given, GError **error)
{
    g_autofree char *path = choose_page(folder, given);
    bool piped = g_str_equal(path, "-");
    if (piped && isatty(STDIN_FILENO))
        say("paste the problem's page, or its table of examples; then press Enter and Ctrl-D");
    g_autoptr(GBytes) text = file_read(path, PAGE_MOST_BYTES, error);
    if (text && !g_bytes_get_size(text) && !given && folder_has(folder, PAGE_FILE, G_FILE_TEST_IS_REGULAR))
        return read_page(folder, folder, error);
    return text ? page_parse(text, piped ? "standard input" : path, error) : NULL;
}

static bool names_a_file(const char *signature)
{
    return g_file_test(signature, G_FILE_TEST_EXISTS) || (strchr(signature, '.') && !strchr(signature, '('));
}

/* From --signature, or else from the solutions in the folder and beside a saved page. */
static bool gather_clues(const Page *page, const char *folder, const char *signature, Signature **declared,
                         GPtrArray *heads, GError **error)
{
    if (signature && names_a_file(signature))
        return heads_add_file(heads, signature, error);
    if (signature)
        return (*declared = signature_parse(signature, error));
    g_autofree char *beside = g_path_get_dirname(page->name);
    heads_add_folder(heads, folder);
    if (page->html && g_file_test(page->name, G_FILE_TEST_IS_REGULAR))
        heads_add_folder(heads, beside);
    return true;
}

/* `*solution` gets the path of one to judge, if the user has one. */
static bool read_examples(const Page *page, const char *folder, const char *signature, Examples *examples,
                          char **solution, GError **error)
{
    g_autoptr(GPtrArray) heads = heads_new();
    g_autoptr(Signature) declared = NULL;
    if (!gather_clues(page, folder, signature, &declared, heads, error) ||
        !examples_read(page, (Clues){declared, heads}, examples, error))
        return false;
    if (signature && !examples->signature)
        return fault_input(error, "%s shows standard input and output, so leave out --signature", page->name);
    size_t count = examples->signature ? examples->signature->count : 0;
    const Head *head = count ? heads_choose(heads, count) : NULL;
    if (signature && !declared && !head)
        return fault_input(error, "%s has examples of %zu parameter%s, but the function in %s has %zu",
                           page->name, count, count == 1 ? "" : "s", signature,
                           ((const Head *)heads->pdata[0])->signature->count);
    g_auto(GStrv) sources = folder_sources(folder);
    *solution = g_strdup(head ? head->path : *sources);
    return true;
}

static void append_next_steps(GString *text, const char *folder, const char *solution, bool drawn)
{
    g_autofree char *file = text_shell_path(solution ? solution : "solution.py");
    g_string_append(text, "Next:\n");
    if (!solution)
        g_string_append_printf(text, "  gridjudge new %s %s\n", folder, file);
    g_string_append_printf(text, "  gridjudge judge %s %s\n", folder, file);
    if (drawn)
        g_string_append_printf(text, "  gridjudge stress %s %s\n", folder, file);
}

static char *summary(const char *folder, const Examples *examples, const Reading *reading,
                     const char *solution)
{
    /* A built-in problem's name would win over the folder's. */
    g_autofree char *path = g_strconcat(puzzle_find(folder, NULL) ? "./" : "", folder, NULL);
    g_autofree char *word = text_shell_path(path);
    g_autofree char *signature = examples->signature ? signature_text(examples->signature) : NULL;
    size_t cases = json_array_size(examples->rows);
    bool drawn = folder_has(folder, INPUTS_FILE, G_FILE_TEST_EXISTS);
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "Wrote %s with %zu example%s of\n  %s\n", word, cases, cases == 1 ? "" : "s",
                           signature ? signature : "standard input and output, compared by lines");
    if (examples->inferred)
        g_string_append(
            text, "The types come from the page. If the site's differ (long for int), edit function.yaml.\n");
    if (reading->summary)
        g_string_append_printf(text, "\n%s\n", reading->summary);
    else if (drawn)
        g_string_append(text, "The folder's own " INPUTS_FILE " is left as it is.\n");
    else
        g_string_append(text,
                        "For stress, put an " INPUTS_FILE " there that lists the input's values, such as:\n"
                        "  values:\n    n: {type: int, range: [1, 100]}\n"
                        "    numbers: {type: \"int[]\", length: n, range: [0, 1000]}\n");
    append_next_steps(text, word, solution, drawn);
    return g_string_free(text, false);
}

static json_t *words_json(GStrv words)
{
    json_t *list = json_array();
    EACH_WORD (word, words)
        json_array_append_new(list, text_json(word));
    return list;
}

static Status run(const Command *command, char **words, GError **error)
{
    char *given = NULL;
    const Option entries[] = {
        OPTION("signature", &given, "TEXT",
               "A solution's file, or the function as in Java or C++ (default: inferred)"),
        {0},
    };
    if (!cli_parse(command, entries, words, error))
        return FAULT_INPUT;
    const char *folder = words[0];
    g_autoptr(Page) page = read_page(folder, words[1], error);
    g_auto(Examples) examples = {0};
    g_autofree char *solution = NULL;
    if (!page || !read_examples(page, folder, given, &examples, &solution, error))
        return FAULT_INPUT;
    g_auto(Reading) reading = {0};
    if (examples.signature && !folder_has(folder, INPUTS_FILE, G_FILE_TEST_EXISTS))
        reading = limits_read(page->lines, examples.signature, examples.rows);
    if (!examples_write(&examples, reading.yaml, folder, error))
        return FAULT_INPUT;

    if (examples.remark)
        say("line %zu is no row of the table, so the examples end there", examples.remark);
    g_autofree char *signature = examples.signature ? signature_text(examples.signature) : NULL;
    g_autofree char *text = summary(folder, &examples, &reading, solution);
    g_autoptr(json_t) result =
        json_pack("{si ss so ss? si s{so so}}", "format", 1, "command", "import", "folder", text_json(folder),
                  "signature", signature, "cases", (int)json_array_size(examples.rows), "inputs", "guessed",
                  words_json(reading.guessed), "unread", words_json(reading.unread));
    return cli_emit(result, text, error);
}

const Command command_import = {
    .name = "import",
    .operands = "FOLDER [PAGE]",
    .summary = "Make a problem folder from the site's page or its table of examples.",
    .example = "gridjudge import target-number page.txt\n"
               "  gridjudge import immigration README.md --signature Solution.java",
    .least = 1,
    .most = 2,
    .run = run,
};
