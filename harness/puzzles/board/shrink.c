/* Makes a failing board smaller, within the site's limits, until no row and column can go and no cell can be
 * cleared. An escape from that local minimum changes cells at random while the board still fails, and shrinks
 * it again. */
#include "harness/puzzles/board/boards.h"

enum { ESCAPES = 5, ESCAPE_STEPS = 60 };

typedef struct {
    InputTest *test;
    void *data;
    Input *failing;
    const Board *board; /* its value */
    GHashTable *tried;  /* from a board's fingerprint to 1 + what came of it */
    bool gave_up;
} Shrinker;

static size_t marked_cells(const Board *board)
{
    size_t count = 0;
    for (size_t i = 0; i < board->rows * board->stride; i++)
        count += (size_t)__builtin_popcountll(board->words[i]);
    return count;
}

bool board_has_fewer_marks(const Input *a, const Input *b)
{
    return marked_cells(a->value) < marked_cells(b->value);
}

static void *fingerprint(const Board *board)
{
    uint64_t hash = rng_next(&(Rng){.state = board->cols});
    for (size_t i = 0; i < board->rows * board->stride; i++)
        hash = rng_next(&(Rng){.state = hash ^ board->words[i]});
    return GSIZE_TO_POINTER(hash);
}

static Retry put_to_test(Shrinker *shrinker, Input *input)
{
    void *key = fingerprint(input->value), *known = g_hash_table_lookup(shrinker->tried, key);
    if (known)
        return GPOINTER_TO_INT(known) - 1;
    Retry retry = input_flaw(input) ? PASSES : shrinker->test(input, shrinker->data);
    g_hash_table_insert(shrinker->tried, key, GINT_TO_POINTER(retry + 1));
    return retry;
}

/* Takes over the board, and goes on from it if it fails. */
static bool offer(Shrinker *shrinker, Board *board)
{
    g_autoptr(Input) candidate = board_as_input(shrinker->failing->inputs, board);
    Retry retry = shrinker->gave_up ? GIVE_UP : put_to_test(shrinker, candidate);
    shrinker->gave_up = retry == GIVE_UP;
    if (retry != STILL_FAILS)
        return false;
    input_unref(shrinker->failing);
    shrinker->failing = input_ref(candidate);
    shrinker->board = board;
    return true;
}

static Board *without(const Board *board, size_t top, size_t height, size_t left, size_t width)
{
    Board *rest = board_blank(board->rows - height, board->cols - width);
    for (size_t row = 0; row < rest->rows; row++)
        for (size_t col = 0; col < rest->cols; col++)
            if (board_marked(board, row < top ? row : row + height, col < left ? col : col + width))
                board_set(rest, row, col, true);
    return rest;
}

static bool can_lose(const Shrinker *shrinker, size_t height, size_t width)
{
    const Puzzle *puzzle = shrinker->failing->inputs.data;
    return !shrinker->gave_up && shrinker->board->rows >= puzzle->min_side + height &&
           shrinker->board->cols >= puzzle->min_side + width;
}

/* Tries to take out `height` rows together with `width` columns, at every place. One of them may be 0. */
static bool cut_bands(Shrinker *shrinker, size_t height, size_t width)
{
    bool shrank = false;
    for (size_t top = 0; top + height <= shrinker->board->rows; top += height ? height : BOARD_MAX_SIDE)
        for (size_t left = 0; left + width <= shrinker->board->cols; left += width ? width : BOARD_MAX_SIDE)
            while (can_lose(shrinker, height, width) && top + height <= shrinker->board->rows &&
                   left + width <= shrinker->board->cols &&
                   offer(shrinker, without(shrinker->board, top, height, left, width)))
                shrank = true;
    return shrank;
}

static bool clear_squares(Shrinker *shrinker, size_t side)
{
    size_t before = marked_cells(shrinker->board);
    for (size_t top = 0; top < shrinker->board->rows; top += side)
        for (size_t left = 0; left < shrinker->board->cols && !shrinker->gave_up; left += side) {
            Board *cleared = board_copy(shrinker->board);
            board_fill(cleared, top, left, side, side, false);
            offer(shrinker, cleared);
        }
    return marked_cells(shrinker->board) < before;
}

/* Large pieces first, so that a large board takes few tries. */
static void descend(Shrinker *shrinker)
{
    for (bool shrank = true; shrank;) {
        shrank = false;
        for (size_t piece = 128; piece; piece /= 2) {
            if (boards_of(shrinker->failing->inputs.data)->square) {
                shrank |= cut_bands(shrinker, piece, piece);
            } else {
                shrank |= cut_bands(shrinker, piece, 0);
                shrank |= cut_bands(shrinker, 0, piece);
            }
            shrank |= clear_squares(shrinker, piece);
        }
    }
}

static void wander(Shrinker *shrinker, Rng *rng)
{
    for (int step = 0; step < ESCAPE_STEPS; step++) {
        Board *changed = board_copy(shrinker->board);
        for (size_t mutations = rng_between(rng, 1, 2); mutations--;)
            board_mutate(changed, rng);
        offer(shrinker, changed);
    }
}

Input *board_shrink(Input *failing, bool thorough, InputTest *test, void *data, bool *minimal)
{
    g_autoptr(GHashTable) tried = g_hash_table_new(NULL, NULL);
    g_hash_table_insert(tried, fingerprint(failing->value), GINT_TO_POINTER(STILL_FAILS + 1));
    Shrinker shrinker = {
        .test = test, .data = data, .failing = input_ref(failing), .board = failing->value, .tried = tried};
    descend(&shrinker);
    Input *smallest = input_ref(shrinker.failing);
    *minimal = !shrinker.gave_up;

    Rng rng = {0};
    for (int escapes = 0; thorough && escapes < ESCAPES && !shrinker.gave_up; escapes++) {
        wander(&shrinker, &rng);
        descend(&shrinker);
        if (!shrinker.gave_up && input_smaller(shrinker.failing, smallest)) {
            input_unref(smallest);
            smallest = input_ref(shrinker.failing);
        }
    }
    input_unref(shrinker.failing);
    return smallest;
}
