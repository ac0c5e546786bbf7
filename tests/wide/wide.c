#include "tests/wide/wide.h"

#include <math.h>

#include "harness/puzzles/block_move/block_move.h"
#include "tests/unit/puzzles.h"

enum { SEAM = 2 }; /* free cells between the parts of a mix */

static bool one_in(size_t chances, Rng *rng)
{
    return rng_below(rng, chances) == 0;
}

static const Kind *any_kind(Rng *rng, GString *about)
{
    const Kind *kind = &kinds[rng_below(rng, kind_count)];
    g_string_append_printf(about, " %s", kind->name);
    return kind;
}

/* Adds the walls of a kind to a rectangle of the board. */
static void add_part(Board *board, const Kind *kind, size_t top, size_t left, size_t rows, size_t cols,
                     Rng *rng)
{
    g_autoptr(Board) part = board_blank(rows, cols);
    kind->draw(part, rng);
    for (size_t row = 0; row < rows && top + row < board->rows; row++)
        for (size_t col = 0; col < cols && left + col < board->cols; col++)
            if (board_marked(part, row, col))
                board_set(board, top + row, left + col, true);
}

static void mix_bands(Board *board, Rng *rng, GString *about)
{
    size_t height = board->rows / rng_between(rng, 2, 5) + 1;
    for (size_t top = 0; top < board->rows; top += height + SEAM)
        add_part(board, any_kind(rng, about), top, 0, MIN(height, board->rows - top), board->cols, rng);
}

/* Seams lie only above and below the patches, so that they make no highway to the goal. */
static void mix_patches(Board *board, Rng *rng, GString *about)
{
    size_t height = board->rows / 2 + 1, width = board->cols / rng_between(rng, 2, 3) + 1;
    for (size_t top = 0; top < board->rows; top += height + SEAM)
        for (size_t left = 0; left < board->cols; left += width)
            add_part(board, any_kind(rng, about), top, left, height, width, rng);
}

/* One kind, with a patch of another in the middle. */
static void mix_inset(Board *board, Rng *rng, GString *about)
{
    size_t top = board->rows / 4, left = board->cols / 4;
    any_kind(rng, about)->draw(board, rng);
    board_fill(board, top, left, 2 * (top + SEAM) + 1, 2 * (left + SEAM) + 1, false);
    add_part(board, any_kind(rng, about), top + SEAM, left + SEAM, 2 * top + 1, 2 * left + 1, rng);
}

static const struct {
    const char *name;
    void (*draw)(Board *board, Rng *rng, GString *about);
} MIXES[] = {{"bands of", mix_bands}, {"patches of", mix_patches}, {"inset of", mix_inset}};

static Board *turned(const Board *board, bool mirrored, bool transposed)
{
    Board *copy = transposed ? board_blank(board->cols, board->rows) : board_blank(board->rows, board->cols);
    for (size_t row = 0; row < board->rows; row++)
        for (size_t col = 0; col < board->cols; col++)
            if (board_marked(board, row, mirrored ? board->cols - 1 - col : col))
                board_set(copy, transposed ? col : row, transposed ? row : col, true);
    return copy;
}

static void flip_cells(Board *board, size_t count, Rng *rng)
{
    while (count--) {
        size_t row = rng_below(rng, board->rows), col = rng_below(rng, board->cols);
        board_set(board, row, col, !board_marked(board, row, col));
    }
}

static bool has_route(const Board *board)
{
    Answer answer;
    return solver_find(&block_move, "bidir")->solve(board, 1, &answer) && answer.values[0] >= 0;
}

/* Larger and larger clearings, while an end is walled in and they are small beside the board. */
static void open_ends(Board *board, Rng *rng)
{
    size_t most = MIN(board->rows, board->cols) / 4 + 1, side = MIN(most, (size_t)4 << rng_below(rng, 3));
    do {
        clear_ends(board, side);
        side *= 4;
    } while (side <= most && !has_route(board));
}

Board *wide_board(uint64_t seed, size_t cells, GString *about)
{
    Rng rng = {.state = seed};
    size_t side = (size_t)sqrt((double)cells);
    size_t across = one_in(5, &rng) ? side / rng_between(&rng, 4, 32) : rng_between(&rng, side * 2 / 3, side);
    across = MAX(across, cells / BOARD_MAX_SIDE + 1);
    size_t along = (cells + across - 1) / across;
    g_autoptr(Board) drawn = one_in(2, &rng) ? board_blank(across, along) : board_blank(along, across);

    size_t turn = seed % (kind_count + G_N_ELEMENTS(MIXES));
    g_string_append(about, turn < kind_count ? kinds[turn].name : MIXES[turn - kind_count].name);
    if (turn < kind_count)
        kinds[turn].draw(drawn, &rng);
    else
        MIXES[turn - kind_count].draw(drawn, &rng, about);

    bool mirrored = one_in(3, &rng), transposed = one_in(2, &rng), flipped = one_in(3, &rng);
    Board *board = turned(drawn, mirrored, transposed);
    flip_cells(board, flipped ? 1 + (cells >> rng_between(&rng, 11, 18)) : 0, &rng);
    open_ends(board, &rng);
    g_string_append_printf(about, "%s%s%s, %zux%zu", mirrored ? ", mirrored" : "",
                           transposed ? ", transposed" : "", flipped ? ", cells flipped" : "", board->rows,
                           board->cols);
    return board;
}
