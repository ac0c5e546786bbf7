#include "harness/base/files.h"
#include "harness/base/progress.h"
#include "harness/cli/cli.h"
#include "harness/puzzles/board/boards.h"

static bool write_svg(const char *path, const Solved *solved, GError **error)
{
    g_autoptr(GString) svg = g_string_new("");
    solved_svg(solved, svg);
    return file_write(path, svg->str, svg->len, error);
}

static bool write_json(const char *path, const Solved *solved, GError **error)
{
    size_t length;
    g_autofree char *json = solved_json(solved, &length, error);
    return json && file_write(path, json, length, error);
}

static Status run(const Command *command, char **words, GError **error)
{
    char *svg = NULL;
    const Option entries[] = {OUTPUT("svg", &svg, "Write an animated picture (- for standard output)"), {0}};
    if (!cli_parse(command, entries, words, error))
        return FAULT_INPUT;
    const Puzzle *puzzle = puzzle_find(words[0], error);
    g_autoptr(Board) board = puzzle ? board_load(puzzle, words[1], error) : NULL;
    g_autoptr(Solved) solved = board ? solved_new(puzzle, board, error) : NULL;
    if (!solved)
        return FAULT_INPUT;

    if (cli_wants_text()) {
        g_autoptr(GString) text = g_string_new("");
        solved_text(solved, colour_wanted(), text);
        fputs(text->str, stdout);
    }
    const char *json = cli_value("json");
    bool written = (!svg || write_svg(svg, solved, error)) && (!json || write_json(json, solved, error));
    return written ? STATUS_OK : FAULT_JUDGE;
}

const Command command_show = {
    .name = "show",
    .operands = "PROBLEM BOARD",
    .summary = "Draw a board with its answer.",
    .example = "gridjudge gen rooms:5 --size 16 | gridjudge show block-move - --svg route.svg",
    .least = 2,
    .most = 2,
    .run = run,
};
