/* The graded cases, held against the wrong solutions under mutants/. */
#include <criterion/criterion.h>

#include "harness/input/rng.h"
#include "harness/problem/problem.h"
#include "tests/unit/mutants/mutant.h"

enum { ENOUGH = 2 };

typedef struct {
    Board *board;
    Answer right;
} Solved;

static void solved_clear(void *solved)
{
    board_free(((Solved *)solved)->board);
}

static GArray *boards_new(void)
{
    GArray *boards = g_array_new(false, false, sizeof(Solved));
    g_array_set_clear_func(boards, solved_clear);
    return boards;
}

static void boards_take(GArray *boards, const Puzzle *puzzle, Board *board)
{
    Solved solved = {.board = board};
    cr_assert(board && solver_find(puzzle, "auto")->solve(board, 1, &solved.right));
    g_array_append_val(boards, solved);
}

static int by_area(const void *a, const void *b)
{
    const Board *first = ((const Solved *)a)->board, *second = ((const Solved *)b)->board;
    return (int)(first->rows * first->cols) - (int)(second->rows * second->cols);
}

/* Smallest first: most mutants fall before the boards that are slow to search. */
static GArray *graded_boards(const Puzzle *puzzle)
{
    g_autofree char *folder = g_build_filename(SOURCE_FOLDER, "cases", puzzle->name, NULL);
    g_autoptr(Problem) problem = problem_load(folder, NULL);
    cr_assert(problem);
    GArray *boards = boards_new();
    for (guint i = 0; i < problem->cases->len; i++) {
        const Case *test = problem->cases->pdata[i];
        if (!test->group->beyond && g_str_has_prefix(test->name, "secret/"))
            boards_take(boards, puzzle, board_load(puzzle, test->input_path, NULL));
    }
    g_array_sort(boards, by_area);
    return boards;
}

/* A few files each, on desktops that are by turns tiny, thin and large. */
static GArray *random_desktops(void)
{
    GArray *boards = boards_new();
    Rng rng = {1};
    for (int i = 0; i < 2000; i++) {
        size_t rows = 1 + rng_below(&rng, i % 2 ? 5 : 50), cols = 1 + rng_below(&rng, i % 3 ? 5 : 50);
        Board *board = board_new(rows, cols);
        for (int files = 1 + i % 5; files; files--) {
            size_t cell = rng_below(&rng, rows * cols);
            board_set(board, cell / cols, cell % cols, true);
        }
        boards_take(boards, &wallpaper, board);
    }
    return boards;
}

/* How many boards the mutant gets wrong, up to ENOUGH. */
static int failures(const Puzzle *puzzle, const Mutant *mutant, const GArray *boards)
{
    int count = 0;
    for (guint i = 0; i < boards->len && count < ENOUGH; i++) {
        const Solved *solved = &g_array_index(boards, Solved, i);
        count += mutant_fails(puzzle, mutant, solved->board, solved->right);
    }
    return count;
}

static void expect_caught(const Mutant *mutant, int count)
{
    if (count < ENOUGH)
        cr_expect_fail(
            "%d cases fail %s: which %d, number %d, offset (%d, %d), moves %#x, spelling %d, order %u", count,
            mutant->kind, mutant->which, mutant->number, mutant->down, mutant->right, mutant->moves,
            mutant->spelling, mutant->order);
}

/* If it were not, every mutant would be caught for a fault that it was never given. */
Test(cases, a_mutant_with_no_mistake_is_right)
{
    g_autoptr(GArray) boards = graded_boards(&block_move), desktops = graded_boards(&wallpaper);
    for (Spelling spelling = 0; spelling < SPELLINGS; spelling++)
        cr_expect_eq(failures(&block_move, &(Mutant){.spelling = spelling, .order = spelling}, boards), 0);
    cr_expect_eq(failures(&wallpaper, &(Mutant){.mistake = STARTS_AT, .which = 0}, desktops), 0);
}

Test(cases, two_cases_fail_every_block_move_mutant)
{
    g_autoptr(GArray) boards = graded_boards(&block_move), mutants = robot_mutants();
    cr_assert_gt(mutants->len, 4000);
    for (guint i = 0; i < mutants->len; i++) {
        const Mutant *mutant = &g_array_index(mutants, Mutant, i);
        expect_caught(mutant, failures(&block_move, mutant, boards));
    }
}

Test(cases, two_cases_fail_every_wallpaper_mutant_that_is_ever_wrong)
{
    g_autoptr(GArray) boards = graded_boards(&wallpaper), others = random_desktops(),
                      mutants = desktop_mutants();
    cr_assert_gt(mutants->len, 300);
    for (guint i = 0; i < mutants->len; i++) {
        const Mutant *mutant = &g_array_index(mutants, Mutant, i);
        int count = failures(&wallpaper, mutant, boards);
        if (count || failures(&wallpaper, mutant, others))
            expect_caught(mutant, count);
    }
}
