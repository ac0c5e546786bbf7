#include <criterion/criterion.h>

#include "harness/puzzles/board/boards.h"
#include "tests/unit/puzzles.h"

enum { SIDES = 24 };

static int64_t fewest_moves(const char *spec, size_t rows, size_t cols)
{
    g_autoptr(Board) board = family_board(spec, rows, cols, rows * SIDES + cols, NULL);
    Answer answer;
    cr_assert(solver_find(&block_move, "array")->solve(board, 1, &answer));
    return answer.values[0];
}

static size_t marks(const Board *board)
{
    size_t count = 0;
    for (size_t i = 0; i < board->rows * board->stride; i++)
        count += (size_t)__builtin_popcountll(board->words[i]);
    return count;
}

Test(family, has_a_route_wherever_the_robot_can_turn)
{
    const char *specs[] = {"open",      "random:20", "rooms:2",         "rooms:5",           "maze:2",
                           "maze:3",    "spiral",    "gate:10",         "bricks:1",          "bricks:5",
                           "bricks:86", "caves:46",  "serpentine:rows", "serpentine:columns"};
    for (size_t i = 0; i < G_N_ELEMENTS(specs); i++)
        for (size_t rows = 2; rows <= SIDES; rows++)
            for (size_t cols = 2; cols <= SIDES; cols++)
                if (fewest_moves(specs[i], rows, cols) < 0)
                    cr_assert_fail("%s %zux%zu", specs[i], rows, cols);
}

Test(family, gate_forces_a_detour_and_sealed_has_no_route)
{
    for (size_t rows = 1; rows <= SIDES; rows++)
        for (size_t cols = 1; cols <= SIDES; cols++) {
            cr_assert_eq(fewest_moves("sealed:0", rows, cols), -1, "%zux%zu", rows, cols);
            if (rows >= 5 && cols >= 4)
                cr_assert_gt(fewest_moves("gate:0", rows, cols), (int64_t)(rows + cols - 3), "%zux%zu", rows,
                             cols);
        }
}

Test(family, corridors_lead_through_most_of_the_board)
{
    const char *specs[] = {"serpentine:rows", "serpentine:columns", "spiral"};
    for (size_t i = 0; i < G_N_ELEMENTS(specs); i++)
        for (size_t side = 98; side < 104; side++)
            cr_assert_gt(fewest_moves(specs[i], side, side), (int64_t)(side * side / 4), "%s %zu", specs[i],
                         side);
}

Test(family, any_shape_is_answerable_and_has_clear_padding)
{
    g_auto(GStrv) specs = family_specs(NULL);
    const size_t sides[] = {1, 2, 3, 63, 64, 65};
    for (GStrv spec = specs; *spec; spec++)
        for (size_t r = 0; r < G_N_ELEMENTS(sides); r++)
            for (size_t c = 0; c < G_N_ELEMENTS(sides); c++) {
                g_autoptr(Board) board = family_board(*spec, sides[r], sides[c], r, NULL);
                const Puzzle *puzzle = puzzle_of_family(*spec, NULL);
                cr_assert_not(puzzle->unanswerable && puzzle->unanswerable(board), "%s", *spec);
                size_t count = 0;
                for (size_t cell = 0; cell < board->rows * board->cols; cell++)
                    count += board_marked(board, cell / board->cols, cell % board->cols);
                cr_assert_eq(count, marks(board), "%s", *spec);
            }
}

Test(family, no_two_puzzles_share_a_name)
{
    for (const Puzzle *const *puzzle = puzzles; *puzzle; puzzle++)
        for (const Family *family = boards_of(*puzzle)->families; family->name; family++)
            cr_assert_eq(family_named(family->name, NULL), family, "%s", family->name);
}

Test(family, random_has_its_share_of_walls)
{
    for (unsigned percent = 0; percent <= 100; percent += 20) {
        g_autofree char *spec = g_strdup_printf("random:%u", percent);
        g_autoptr(Board) board = family_board(spec, 250, 400, 1, NULL);
        cr_assert_float_eq((double)marks(board) / 1000, percent, 0.5, "%s", spec);
    }
}

Test(family, refuses_a_bad_spec_by_its_cause)
{
    const char *bad[][2] = {{"", "unknown family"},     {"forest", "serpentine:columns"},
                            {"open:1", "nothing"},      {"random:", "0 to 100"},
                            {"random:101", "0 to 100"}, {"maze:0", "from 1"},
                            {"rooms:-3", "from 2"},     {"serpentine:2", "rows or columns"}};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
        g_autoptr(GError) error = NULL;
        cr_assert_null(family_named(bad[i][0], &error));
        cr_assert(error->code == FAULT_INPUT && strstr(error->message, bad[i][1]), "%s", error->message);
    }
}
