/* Boards as a type of input. The data of their Inputs is the puzzle. */
#include "harness/puzzles/board/boards.h"

enum { SMALL_CELLS = 100 };

Input *board_as_input(Inputs inputs, Board *board)
{
    return board ? input_new((Input){.inputs = inputs,
                                     .value = board,
                                     .size = board->rows * board->cols,
                                     .shape = {.rows = board->rows, .cols = board->cols}})
                 : NULL;
}

static Input *parse(Inputs inputs, GBytes *text, const char *name, GError **error)
{
    return board_as_input(inputs, board_from_bytes(inputs.data, text, name, error));
}

static Input *load(Inputs inputs, const char *path, GError **error)
{
    return board_as_input(inputs, board_load(inputs.data, path, error));
}

static GStrv families(Inputs inputs)
{
    return family_specs(inputs.data);
}

static Input *draw(Inputs inputs, const char *family, Shape shape, uint64_t seed, GError **error)
{
    return board_as_input(inputs, family_board(family, shape.rows, shape.cols, seed, error));
}

/* Each board depends on those before it, so threads take turns. */
static Input *next(Series *series, uint64_t *number, G_GNUC_UNUSED GError **error)
{
    g_mutex_lock(&series->lock);
    *number = series->drawn;
    Board *board = sample_board(series, NULL);
    g_mutex_unlock(&series->lock);
    return board_as_input(series->inputs, board);
}

static const char *flaw(const Input *input)
{
    const Puzzle *puzzle = input->inputs.data;
    return puzzle->beyond_site(input->value);
}

static GBytes *text(const Input *input, Form form)
{
    return board_text(input->inputs.data, input->value, form == FORM_CASE ? BOARD_JSON : BOARD_GRID);
}

static bool picture(const Input *input, Picture kind, GString *out, GError **error)
{
    if (kind == PICTURE_LETTERS) {
        board_letters(input->value, out);
        return true;
    }
    g_autoptr(Solved) solved = solved_new(input->inputs.data, input->value, error);
    if (solved && kind == PICTURE_HTML)
        solved_html(solved, out);
    else if (solved)
        solved_text(solved, kind == PICTURE_COLOURED_TEXT, out);
    return solved;
}

static const InputType BOARD_TYPE = {
    .parse = parse,
    .load = load,
    .families = families,
    .draw = draw,
    .next = next,
    .flaw = flaw,
    .text = text,
    .picture = picture,
    .simpler = board_has_fewer_marks,
    .shrink = board_shrink,
    .free_value = (GDestroyNotify)board_free,
};

Inputs puzzle_inputs(const Puzzle *puzzle)
{
    return (Inputs){.type = &BOARD_TYPE,
                    .data = puzzle,
                    .largest = {.rows = puzzle->max_side, .cols = puzzle->max_side},
                    .tiny_size = (puzzle->min_side + 1) * (puzzle->min_side + 1),
                    .small_size = SMALL_CELLS,
                    .minimal = boards_of(puzzle)->minimal};
}

GBytes *puzzle_tiny_input(const Puzzle *puzzle)
{
    g_auto(Series) series;
    series_init(&series, puzzle_inputs(puzzle), 1);
    g_autoptr(Board) board = sample_board(&series, NULL);
    return board_text(puzzle, board, BOARD_GRID);
}

GBytes *puzzle_solve(const Input *input, const char *solver, GError **error)
{
    const Puzzle *puzzle = input->inputs.data;
    Answer answer;
    return board_solve(solver_find(puzzle, solver), input->value, 1, &answer, error)
               ? answer_text(puzzle, answer)
               : NULL;
}
