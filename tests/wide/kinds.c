#include <math.h>

#include "harness/puzzles/board/sampler.h"
#include "tests/wide/wide.h"

/* Declares `row` and `col`. */
#define EACH_CELL(board)                                                                                     \
    for (size_t row = 0; row < (board)->rows; row++)                                                         \
        for (size_t col = 0; col < (board)->cols; col++)

/* Each doubling is as likely as the next. */
static size_t any_scale(Rng *rng, size_t least, size_t most)
{
    return (size_t)((double)least *
                    pow((double)(most + 1) / (double)least, (double)rng_below(rng, 999) / 999));
}

static size_t area(const Board *board)
{
    return board->rows * board->cols;
}

static void fill_all(Board *board)
{
    board_fill(board, 0, 0, board->rows, board->cols, true);
}

static void fill_anywhere(Board *board, size_t height, size_t width, bool marked, Rng *rng)
{
    size_t top = rng_below(rng, board->rows);
    board_fill(board, top, rng_below(rng, board->cols), height, width, marked);
}

/* A family, with each of its cells made `scale` a side. */
static void family(Board *board, const char *name, size_t number, size_t scale, Rng *rng)
{
    g_autoptr(Board) small = board_blank((board->rows - 1) / scale + 1, (board->cols - 1) / scale + 1);
    family_named(name, NULL)->draw(small, (unsigned)number, rng);
    EACH_CELL (board)
        board_set(board, row, col, board_marked(small, row / scale, col / scale));
}

/* Things that lie about. */

static void scatter(Board *board, Rng *rng)
{
    family(board, "random", rng_between(rng, 5, 28), 1, rng);
}

static void blocks(Board *board, Rng *rng)
{
    size_t scale = any_scale(rng, 2, 8);
    family(board, "random", rng_between(rng, 10, 38), scale, rng);
}

static void slope(Board *board, Rng *rng)
{
    size_t most = rng_between(rng, 20, 28);
    EACH_CELL (board)
        board_set(board, row, col, rng_below(rng, 100 * board->rows) < most * row);
}

static void caves(Board *board, Rng *rng)
{
    size_t scale = any_scale(rng, 1, 3);
    family(board, "caves", rng_between(rng, 38, 48), scale, rng);
}

static void blobs(Board *board, Rng *rng)
{
    size_t largest = any_scale(rng, 3, 60);
    for (size_t count = area(board) * rng_between(rng, 10, 50) / 100 / (largest * largest); count--;) {
        size_t radius = rng_between(rng, 1, largest), top = rng_below(rng, board->rows),
               left = rng_below(rng, board->cols);
        for (size_t row = 1; row < 2 * radius; row++) {
            size_t half = (size_t)sqrt((double)(row * (2 * radius - row)));
            board_fill(board, top + row, left + radius - half, 1, 2 * half, true);
        }
    }
}

static void sticks(Board *board, Rng *rng)
{
    size_t length = any_scale(rng, 4, 200);
    for (size_t count = area(board) * rng_between(rng, 5, 25) / 10 / (length * (length + 6)); count--;) {
        bool upright = rng_below(rng, 2);
        fill_anywhere(board, upright ? length : 1, upright ? 1 : length, true, rng);
    }
}

/* Traps that are open toward the start. */
static void cups(Board *board, Rng *rng)
{
    size_t side = any_scale(rng, 4, 120);
    for (size_t count = area(board) * rng_between(rng, 2, 7) / 10 / (side * side); count--;) {
        size_t top = rng_below(rng, board->rows), left = rng_below(rng, board->cols);
        board_fill(board, top + side, left, 1, side + 1, true);
        board_fill(board, top, left + side, side, 1, true);
    }
}

/* Patterns. */

static void tiles(Board *board, Rng *rng)
{
    size_t side = any_scale(rng, 4, 48);
    g_autoptr(Board) tile = board_blank(side, side + rng_below(rng, side));
    board_scatter(tile, (unsigned)rng_between(rng, 10, 30), rng);
    EACH_CELL (board)
        board_set(board, row, col, board_marked(tile, row % tile->rows, col % tile->cols));
}

static void pillars(Board *board, Rng *rng)
{
    size_t side = any_scale(rng, 1, 16), pitch = side + rng_between(rng, 2, 4), shift = rng_below(rng, pitch);
    EACH_CELL (board)
        board_set(board, row, col, row % pitch < side && (col + row / pitch * shift) % pitch < side);
}

static void bricks(Board *board, Rng *rng)
{
    size_t period = any_scale(rng, 6, 400), shift = rng_below(rng, period), pitch = 2 + rng_below(rng, 5) / 3;
    EACH_CELL (board)
        board_set(board, row, col, row % pitch == 1 && (col + row / pitch * shift) % period >= 2);
}

/* A city: blocks between streets that run askew, a few of them closed. */
static void streets(Board *board, Rng *rng)
{
    size_t pitch = any_scale(rng, 20, 200), width = 4 + pitch / 8, skew = rng_below(rng, 64);
    uint64_t plan = rng_next(rng);
    EACH_CELL (board) {
        size_t down = row + col * skew / 64, along = col + (board->rows - row) * skew / 64;
        Rng block = {.state = plan + down / pitch * BOARD_MAX_SIDE + along / pitch};
        size_t closed = rng_below(&block, 6);
        board_set(board, row, col,
                  (down % pitch >= width || closed == 0) && (along % pitch >= width || closed == 1));
    }
}

/* Walls from edge to edge, with gaps. */

static void rings(Board *board, Rng *rng)
{
    size_t pitch = any_scale(rng, 5, 100), arc = any_scale(rng, 12, 12 + MIN(board->rows, board->cols) / 8);
    EACH_CELL (board) {
        double down = (double)row - (double)board->rows / 2, right = (double)col - (double)board->cols / 2;
        size_t radius = (size_t)sqrt(down * down + right * right), ring = radius / pitch;
        if (ring && radius % pitch < 2)
            board_set(board, row, col,
                      (size_t)((atan2(down, right) + G_PI) * (double)(ring * pitch)) % arc > 4);
    }
}

static void diagonals(Board *board, Rng *rng)
{
    size_t pitch = any_scale(rng, 4, 100), period = any_scale(rng, 8, 300);
    uint64_t plan = rng_next(rng);
    EACH_CELL (board) {
        Rng wall = {.state = plan + (row + col) / pitch};
        board_set(board, row, col, (row + col) % pitch == 0 && (row + rng_below(&wall, period)) % period > 2);
    }
}

static void waves(Board *board, Rng *rng)
{
    size_t pitch = any_scale(rng, 6, 60), height = any_scale(rng, 2, 60), period = any_scale(rng, 30, 600);
    for (size_t top = pitch; top < board->rows; top += pitch)
        for (size_t col = 0, gap = rng_below(rng, period); col < board->cols; col++)
            board_fill(board, top + (size_t)((double)height * (1 + sin((double)col / (double)height))), col,
                       2, 1, (col + gap) % period > 3);
}

static void barriers(Board *board, Rng *rng)
{
    size_t pitch = 4 + board->rows / any_scale(rng, 2, 60);
    board_scatter(board, (unsigned)rng_below(rng, 18), rng);
    for (size_t row = pitch; row < board->rows; row += pitch) {
        board_fill(board, row, 0, 1, board->cols, true);
        for (size_t gaps = rng_between(rng, 1, 3); gaps--;)
            board_fill(board, row - 3, rng_below(rng, MAX(board->cols, 6) - 5), 7, 6, false);
    }
}

/* Rooms and mazes. */

static void rooms(Board *board, Rng *rng)
{
    family(board, "rooms", any_scale(rng, 3, 64), 1, rng);
}

static void dungeon(Board *board, Rng *rng)
{
    size_t pitch = any_scale(rng, 10, 80);
    fill_all(board);
    for (size_t top = 0; top < board->rows; top += pitch)
        for (size_t left = 0; left < board->cols; left += pitch) {
            size_t height = rng_between(rng, 2, pitch - 1);
            board_fill(board, top, left, height, rng_between(rng, 2, pitch - 1), false);
            board_fill(board, top, left, 2, rng_below(rng, 10) < 7 || top + pitch >= board->rows ? pitch : 0,
                       false);
            board_fill(board, top, left, rng_below(rng, 10) < 7 ? pitch : 0, 2, false);
        }
}

static void maze(Board *board, Rng *rng)
{
    family(board, "maze", any_scale(rng, 2, 12), 1, rng);
}

static void loops(Board *board, Rng *rng)
{
    maze(board, rng);
    for (size_t holes = area(board) / any_scale(rng, 100, 10000); holes--;)
        fill_anywhere(board, 3, 3, false, rng);
}

/* A maze whose corridors are one cell wide, with room to turn only at the junctions. */
static void alleys(Board *board, Rng *rng)
{
    size_t pitch = any_scale(rng, 4, 40);
    g_autoptr(Board) plan = board_blank(board->rows / pitch * 2 + 1, board->cols / pitch * 2 + 1);
    family(plan, "maze", 1, 1, rng);
    fill_all(board);
    EACH_CELL (plan)
        if (!board_marked(plan, row, col))
            board_fill(board, row / 2 * pitch, col / 2 * pitch, row % 2 ? pitch : 2 - col % 2,
                       col % 2 ? pitch : 2 - row % 2, false);
}

/* One long corridor. */

static void spiral(Board *board, Rng *rng)
{
    family(board, "spiral", 0, any_scale(rng, 1, 4), rng);
}

static void wind(Board *board, size_t pitch)
{
    for (size_t row = pitch - 1; row + 2 < board->rows; row += pitch) {
        board_fill(board, row, 0, 1, board->cols, true);
        board_fill(board, row - 1, row / pitch % 2 ? 0 : MAX(board->cols, 2) - 2, 3, 2, false);
    }
}

static void serpentine(Board *board, Rng *rng)
{
    wind(board, any_scale(rng, 2, 12));
}

/* A serpentine with dead ends all along it. */
static void combs(Board *board, Rng *rng)
{
    size_t pitch = any_scale(rng, 4, 40), spacing = rng_between(rng, 2, 5);
    EACH_CELL (board)
        board_set(board, row, col,
                  row % pitch >= 2 && col % spacing == 0 && col > 1 && col + 2 < board->cols);
    wind(board, pitch);
}

/* A serpentine whose walls run diagonally. */
static void zigzag(Board *board, Rng *rng)
{
    size_t pitch = any_scale(rng, 4, 24);
    EACH_CELL (board) {
        bool gap =
            (row + col) / pitch % 2 ? row < 3 || col + 3 >= board->cols : col < 3 || row + 3 >= board->rows;
        board_set(board, row, col, (row + col) % pitch == 0 && !gap);
    }
}

/* Dug out of solid wall by a random walk, which the goal draws on a little. */
static void walk(Board *board, Rng *rng)
{
    size_t width = rng_between(rng, 2, 3), stride = any_scale(rng, 1, 24), pull = any_scale(rng, 4, 200);
    fill_all(board);
    for (size_t row = 0, col = 0; row + 1 < board->rows || col + 1 < board->cols;) {
        bool on = rng_below(rng, pull) == 0 || rng_below(rng, 2);
        bool down = rng_below(rng, board->rows + board->cols) < board->rows;
        size_t *at = down ? &row : &col, last = (down ? board->rows : board->cols) - 1;
        for (size_t steps = rng_between(rng, 1, stride); steps-- && *at != (on ? last : 0);) {
            *at = on ? *at + 1 : *at - 1;
            board_fill(board, row - (row > 0), col - (col > 0), width, width, false);
        }
    }
}

const Kind kinds[] = {
    {"scatter", scatter},     {"blocks", blocks},
    {"slope", slope},         {"caves", caves},
    {"blobs", blobs},         {"sticks", sticks},
    {"cups", cups},           {"tiles", tiles},
    {"pillars", pillars},     {"bricks", bricks},
    {"streets", streets},     {"rings", rings},
    {"diagonals", diagonals}, {"waves", waves},
    {"barriers", barriers},   {"rooms", rooms},
    {"dungeon", dungeon},     {"maze", maze},
    {"loops", loops},         {"alleys", alleys},
    {"spiral", spiral},       {"serpentine", serpentine},
    {"combs", combs},         {"zigzag", zigzag},
    {"walk", walk},
};
const size_t kind_count = G_N_ELEMENTS(kinds);
