#include <errno.h>

#include "harness/base/files.h"
#include "harness/cli/cli.h"
#include "harness/puzzles/board/boards.h"

static bool parse_format(const char *text, BoardFormat *format, GError **error)
{
    *format = g_strcmp0(text, "grid") == 0 ? BOARD_GRID : BOARD_JSON;
    return !text || *format == BOARD_GRID || g_str_equal(text, "json") ||
           fault_input(error, "--format takes json or grid, not '%s'", text);
}

static bool print_board(const Puzzle *puzzle, const Board *board, BoardFormat format, GError **error)
{
    return (board_print(puzzle, board, format, stdout) && fflush(stdout) == 0) ||
           fault_judge(error, "cannot write the board: %s", g_strerror(errno));
}

/* The board goes in as rows of text: a JSON number for each cell would take gigabytes at the larger sizes. */
static json_t *board_result(const char *spec, const Puzzle *puzzle, const Board *board, guint64 seed)
{
    g_autoptr(GBytes) grid = board_text(puzzle, board, BOARD_GRID);
    const char *text = g_bytes_get_data(grid, NULL);
    json_t *rows = json_array();
    for (size_t row = 0; row < board->rows; row++)
        json_array_append_new(rows, json_stringn(text + row * (board->cols + 1), board->cols));
    return json_pack("{si ss ss ss sI sI sI so}", "format", 1, "command", "gen", "problem", puzzle->name,
                     "family", spec, "rows", (json_int_t)board->rows, "cols", (json_int_t)board->cols, "seed",
                     (json_int_t)seed, "board", rows);
}

static Status run(const Command *command, char **words, GError **error)
{
    char *size = NULL, *seed_text = NULL, *format_text = NULL;
    const Option entries[] = {
        OPTION("size", &size, "N|ROWSxCOLS", "The board's size (default: the site's largest)"),
        OPTION("seed", &seed_text, "N", "Which board of the family (default: 1)"),
        OPTION("format", &format_text, "json|grid", "As the site writes it (default), or one row a line"),
        {0}};
    if (!cli_parse(command, entries, words, error))
        return FAULT_INPUT;
    const char *spec = words[0];
    const Puzzle *puzzle = puzzle_of_family(spec, error);
    if (!puzzle)
        return FAULT_INPUT;

    Shape shape = {.rows = puzzle->max_side, .cols = puzzle->max_side};
    guint64 seed = 1;
    BoardFormat format;
    if (!cli_size(size, &shape, error) || !cli_seed(seed_text, &seed, error) ||
        !parse_format(format_text, &format, error))
        return FAULT_INPUT;
    g_autoptr(Board) board = family_board(spec, shape.rows, shape.cols, seed, error);
    if (!board)
        return FAULT_JUDGE;

    const char *json = cli_value("json");
    g_autoptr(json_t) result = json ? board_result(spec, puzzle, board, seed) : NULL;
    bool written = (!json || file_write_json(json, result, error)) &&
                   (!cli_wants_text() || print_board(puzzle, board, format, error));
    return written ? STATUS_OK : FAULT_JUDGE;
}

const Command command_gen = {
    .name = "gen",
    .operands = "FAMILY",
    .summary = "Write a board of a family.",
    .example = "gridjudge gen maze:2 --size 20x60 --seed 7 --format grid",
    .least = 1,
    .most = 1,
    .run = run,
};
