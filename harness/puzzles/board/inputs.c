/* Boards as a type of input. The data of their Inputs is the puzzle. */
#include "harness/puzzles/board/boards.h"
#include "harness/puzzles/board/shrink.h"

enum { SMALL_CELLS = 100, ESCAPES = 5 };

/* Takes over the board, which may be NULL. */
static Input *wrap(Inputs inputs, Board *board)
{
    return board ? input_new((Input){.inputs = inputs,
                                     .value = board,
                                     .size = board->rows * board->cols,
                                     .shape = {.rows = board->rows, .cols = board->cols}})
                 : NULL;
}

static Input *parse(Inputs inputs, GBytes *text, const char *name, GError **error)
{
    return wrap(inputs, board_from_bytes(inputs.data, text, name, error));
}

static Input *load(Inputs inputs, const char *path, GError **error)
{
    return wrap(inputs, board_load(inputs.data, path, error));
}

static GStrv families(Inputs inputs)
{
    return family_specs(inputs.data);
}

static Input *draw(Inputs inputs, const char *family, Shape shape, uint64_t seed, GError **error)
{
    return wrap(inputs, family_board(family, shape.rows, shape.cols, seed, error));
}

/* Each board depends on those before it, so threads take turns. */
static Input *next(Series *series, Runner *runner, uint64_t *number, GError **error)
{
    (void)runner, (void)error;
    g_mutex_lock(&series->lock);
    if (!series->state) {
        series->state = sampling_new(series->inputs.data, series->seed);
        series->free_state = (GDestroyNotify)sampling_free;
    }
    *number = series->drawn++;
    Board *board = sampling_next(series->state, NULL);
    g_mutex_unlock(&series->lock);
    return wrap(series->inputs, board);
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
    if (solved && kind == PICTURE_SVG)
        solved_svg(solved, false, out);
    else if (solved)
        solved_text(solved, kind == PICTURE_COLOURED_TEXT, out);
    return solved;
}

static bool simpler(const Input *a, const Input *b)
{
    return board_smaller(a->value, b->value);
}

typedef struct {
    Inputs inputs;
    InputTest *test;
    void *data;
} Relay;

static Retry relay_test(const Board *board, void *data)
{
    const Relay *relay = data;
    g_autoptr(Input) input = wrap(relay->inputs, board_copy(board));
    return relay->test(input, relay->data);
}

static Input *shrink(const Input *failing, bool thorough, InputTest *test, void *data, bool *minimal)
{
    Relay relay = {.inputs = failing->inputs, .test = test, .data = data};
    Board *board = board_copy(failing->value);
    *minimal = board_shrink(failing->inputs.data, &board, thorough ? ESCAPES : 0, relay_test, &relay);
    return wrap(failing->inputs, board);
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
    .simpler = simpler,
    .shrink = shrink,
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
    g_autoptr(Sampling) sampling = sampling_new(puzzle, 1);
    g_autoptr(Board) board = sampling_next(sampling, NULL);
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
