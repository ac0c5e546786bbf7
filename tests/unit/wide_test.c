#include <criterion/criterion.h>

#include "solvers/block_move/auto/room_search.h"
#include "solvers/block_move/auto/strip_proof.h"
#include "solvers/block_move/auto/two_way.h"
#include "tests/unit/puzzles.h"
#include "tests/wide/wide.h"

enum { ROUNDS = 20 }; /* of all the kinds */

static int64_t answer_of(const char *solver, const Board *board)
{
    Answer answer;
    cr_assert(solver_find(&block_move, solver)->solve(board, 2, &answer));
    return answer.values[0];
}

/* Each stage is tried alone, since on most boards an earlier one would hide it. */
Test(solvers, every_stage_agrees_with_array_on_boards_of_many_kinds)
{
    size_t routes = 0, by_strips = 0, by_rooms = 0, count = ROUNDS * kind_count;
    for (uint64_t seed = 0; seed < count; seed++) {
        size_t cells = (size_t)1 << (seed % 17 + 1);
        g_autoptr(GString) about = g_string_new(NULL);
        g_autoptr(Board) board = wide_board(seed, cells, about);
        int64_t right = answer_of("array", board);
        int64_t moves[] = {answer_of("auto", board), answer_of("bitset", board), right, right, -2};
        routes += right > 0;
        by_strips += prove_by_strips(board, SIZE_MAX, &moves[2]);
        by_rooms += search_rooms(board, 0, &moves[3]);
        cr_assert(search_two_ways(board, UNBOUNDED, seed % 2, &moves[4]));
        for (size_t i = 0; i < G_N_ELEMENTS(moves); i++)
            cr_assert_eq(moves[i], right, "answer %zu on %s (wide-board %zu %zu)", i, about->str,
                         (size_t)seed, cells);
    }
    cr_assert(MIN(routes, MIN(by_strips, by_rooms)) > count / 2, "%zu %zu %zu", routes, by_strips, by_rooms);
}

Test(solvers, strips_show_at_little_cost_that_a_wall_across_the_board_leaves_no_route)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        g_autoptr(Board) board = family_board("sealed:20", 512, 512, seed, NULL);
        int64_t moves = 0;
        cr_assert(prove_by_strips(board, board->rows * board->stride / 2, &moves) && moves == -1);
    }
}

Test(solvers, rooms_give_up_on_a_brick_wall_whose_doors_would_take_their_square)
{
    g_autoptr(Board) board = family_board("bricks:20", 200, 4000, 0, NULL);
    int64_t moves;
    cr_assert_not(search_rooms(board, 0, &moves));
}
