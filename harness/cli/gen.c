#include <errno.h>

#include "harness/base/files.h"
#include "harness/base/text.h"
#include "harness/cli/cli.h"
#include "harness/judge/draw.h"
#include "harness/puzzles/board/boards.h"

/* The options, as typed but for the seed. */
typedef struct {
    char *size, *family, *format;
    guint64 seed;
} Wish;

static bool wants_largest(const Wish *wish)
{
    return g_strcmp0(wish->size, "max") == 0;
}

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

static Status gen_board(const char *spec, const Wish *wish, GError **error)
{
    const Puzzle *puzzle = puzzle_of_family(spec, error);
    if (!puzzle)
        return FAULT_INPUT;
    Shape shape = {.rows = puzzle->max_side, .cols = puzzle->max_side};
    BoardFormat format;
    if ((!wants_largest(wish) && !cli_size(wish->size, &shape, error)) ||
        !parse_format(wish->format, &format, error))
        return FAULT_INPUT;
    g_autoptr(Board) board = family_board(spec, shape.rows, shape.cols, wish->seed, error);
    if (!board)
        return FAULT_JUDGE;

    const char *json = cli_value("json");
    g_autoptr(json_t) result = json ? board_result(spec, puzzle, board, wish->seed) : NULL;
    bool written = (!json || file_write_json(json, result, error)) &&
                   (!cli_wants_text() || print_board(puzzle, board, format, error));
    return written ? STATUS_OK : FAULT_JUDGE;
}

static bool parse_size(const Wish *wish, Inputs inputs, Shape *shape, GError **error)
{
    guint64 size = wants_largest(wish) ? inputs.largest.rows : 0;
    if (wish->size && !wants_largest(wish) &&
        !g_ascii_string_to_unsigned(wish->size, 10, 1, G_MAXINT64, &size, NULL))
        return fault_input(error, "--size sets %s, and takes a whole number from 1 to %zu, or max; not '%s'",
                           inputs.size_name, inputs.largest.rows, wish->size);
    *shape = (Shape){.rows = size};
    return true;
}

static json_t *input_result(const Problem *problem, const Wish *wish, const Input *input, GBytes *text)
{
    return json_pack("{si ss so so sI sI ss%}", "format", 1, "command", "gen", "problem",
                     text_json(problem->name), "family", text_json(wish->family), "size",
                     (json_int_t)input->shape.rows, "seed", (json_int_t)wish->seed, "input",
                     g_bytes_get_size(text) ? g_bytes_get_data(text, NULL) : "", g_bytes_get_size(text));
}

static Status gen_input(const Problem *problem, const Wish *wish, GError **error)
{
    Shape shape = {0};
    if (!parse_size(wish, problem->inputs, &shape, error))
        return FAULT_INPUT;
    g_autoptr(Context) context = context_new(problem, (ContextOptions){0}, error);
    g_autoptr(Legal) legal = context ? legal_new(context, error) : NULL;
    g_autoptr(Input) input =
        legal ? draw_legal(legal, problem->inputs, wish->family, shape, wish->seed, error) : NULL;
    if (!input)
        return FAULT_JUDGE;
    g_autoptr(GBytes) text = input_text(input, FORM_CASE);
    const char *json = cli_value("json");
    g_autoptr(json_t) result = json ? input_result(problem, wish, input, text) : NULL;
    bool written = (!json || file_write_json(json, result, error)) &&
                   (!cli_wants_text() || file_write_bytes("-", text, error));
    return written ? STATUS_OK : FAULT_JUDGE;
}

static Status gen_problem(const char *name, Wish wish, GError **error)
{
    g_autoptr(Problem) problem = problem_load(name, error);
    if (!problem || !problem_read_inputs(problem, error) || !problem_can_draw(problem, error))
        return FAULT_INPUT;
    g_auto(GStrv) families = problem->inputs.type->families(problem->inputs);
    if (!wish.family)
        wish.family = families[0];
    const Puzzle *owner = problem->puzzle ? puzzle_of_family(wish.family, NULL) : NULL;
    if (problem->puzzle && owner == problem->puzzle)
        return gen_board(wish.family, &wish, error);

    g_autofree char *known = g_strjoinv(", ", families);
    if (word_index((const char *const *)families, wish.family) < 0)
        fault_input(error, "%s has no family '%s'; the known ones are %s", problem->name, wish.family, known);
    else if (wish.format)
        fault_input(error, "--format is for boards; an input of %s has one form", problem->name);
    return *error ? FAULT_INPUT : gen_input(problem, &wish, error);
}

/* A family's name wins over a folder's, as a built-in problem's does. */
static bool names_a_problem(const char *word)
{
    return !puzzle_of_family(word, NULL) &&
           (puzzle_find(word, NULL) || strchr(word, '/') || g_file_test(word, G_FILE_TEST_IS_DIR));
}

static Status run(const Command *command, char **words, GError **error)
{
    Wish wish = {.seed = 1};
    char *seed = NULL;
    const Option entries[] = {
        OPTION("size", &wish.size, "N|ROWSxCOLS|max", "Its size (default: small; for a board, max)"),
        OPTION("seed", &seed, "N", "Which input of the family (default: 1)"),
        OPTION("family", &wish.family, "NAME", "For a PROBLEM: random (default), lowest, highest, ..."),
        OPTION("format", &wish.format, "json|grid",
               "A board as the site writes it (default), or one row a line"),
        {0}};
    if (!cli_parse(command, entries, words, error) || !cli_seed(seed, &wish.seed, error))
        return FAULT_INPUT;
    if (wish.family || names_a_problem(words[0]))
        return gen_problem(words[0], wish, error);
    g_autoptr(GError) unknown = NULL;
    if (puzzle_of_family(words[0], &unknown))
        return gen_board(words[0], &wish, error);
    fault_input(error, "no such folder, and %s", unknown->message);
    return FAULT_INPUT;
}

const Command command_gen = {
    .name = "gen",
    .operands = "PROBLEM|FAMILY",
    .summary = "Print one legal input of a problem, or a board of a family.",
    .example = "gridjudge gen my-problem --size max --family descending\n"
               "  gridjudge gen maze:2 --size 20x60 --seed 7 --format grid",
    .least = 1,
    .most = 1,
    .run = run,
};
