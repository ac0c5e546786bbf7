#include <criterion/criterion.h>

#include "harness/puzzles/block_move/situations.h"
#include "harness/puzzles/board/boards.h"
#include "tests/unit/mutants/mutant.h"

static Board *parsed(const char *rows)
{
    g_autofree char *text = g_strdelimit(g_strdup(rows), "/", '\n');
    ReadError error;
    return board_parse(text, strlen(text), &error);
}

static bool same_board(const Board *a, const Board *b)
{
    return a->rows == b->rows && a->cols == b->cols &&
           memcmp(a->words, b->words, a->rows * a->stride * sizeof *a->words) == 0;
}

/* Samplers */

/* An illegal board is drawn again, so a sampler that draws few legal ones would stall the search. */
Test(stress, every_sampler_often_draws_a_legal_board)
{
    for (const Puzzle *const *puzzle = puzzles; *puzzle; puzzle++)
        for (const Sampler *each = boards_of(*puzzle)->samplers; each->name; each++) {
            g_auto(Series) series;
            series_init(&series, puzzle_inputs(*puzzle), 1);
            int draws = each->share ? 300 : 20, legal = 0;
            for (int i = 0; i < draws; i++) {
                g_autoptr(Board) board = each->draw(&series);
                legal += !(*puzzle)->beyond_site(board);
            }
            cr_assert_geq(legal, draws / 5, "%s drew %d legal boards of %d", each->name, legal, draws);
        }
}

Test(stress, a_seed_decides_the_boards)
{
    for (const Puzzle *const *puzzle = puzzles; *puzzle; puzzle++) {
        g_auto(Series) first, again, other;
        series_init(&first, puzzle_inputs(*puzzle), 7);
        series_init(&again, puzzle_inputs(*puzzle), 7);
        series_init(&other, puzzle_inputs(*puzzle), 8);
        int alike = 0;
        for (int i = 0; i < 200; i++) {
            g_autoptr(Board) a = sample_board(&first, NULL), b = sample_board(&again, NULL),
                             c = sample_board(&other, NULL);
            cr_assert(same_board(a, b));
            alike += same_board(a, c);
        }
        cr_assert_lt(alike, 20);
    }
}

Test(stress, the_mix_is_mostly_small_and_soon_reaches_both_limits)
{
    for (const Puzzle *const *puzzle = puzzles; *puzzle; puzzle++) {
        g_auto(Series) series;
        series_init(&series, puzzle_inputs(*puzzle), 1);
        int least = 0, small = 0, between = 0, most = 0;
        for (int i = 0; i < 500; i++) {
            g_autoptr(Board) board = sample_board(&series, NULL);
            size_t side = MAX(board->rows, board->cols);
            least += side == (*puzzle)->min_side;
            small += side <= 10;
            between += side > 10 && side < (*puzzle)->max_side;
            most += MIN(board->rows, board->cols) == (*puzzle)->max_side;
        }
        cr_assert(least && small > 250 && between > 25 && most, "%d %d %d %d", least, small, between, most);
    }
}

static size_t unavoidable_poses(const char *rows)
{
    g_autoptr(Board) board = parsed(rows);
    Situations found;
    situations_find(board, &found);
    size_t count = 0;
    for (size_t i = 0; i < found.count; i++)
        count += is_unavoidable(found.all[i]);
    return count;
}

Test(stress, the_situations_tell_the_poses_that_no_shortest_route_avoids)
{
    cr_assert_eq(unavoidable_poses("00000"), 4);
    cr_assert_eq(unavoidable_poses("00/00"), 1); /* a slide and a turn both end the route */
    cr_assert_eq(unavoidable_poses("00/00/10"), 3);
    cr_assert_eq(unavoidable_poses("00100"), 0);
    cr_assert_eq(unavoidable_poses("10000"), 0);
}

/* Hit rates. docs/stress.md has the command that prints their table. */

typedef struct {
    const char *name;
    Mutant mutant;
    const char *board; /* that it is known to fail */
} Mistake;

enum { FLAT_SLIDES_LEFT = 1 << LEFT, TURNS_ABOUT_FIRST_CELL = 0x50505050 };

static const Mistake MISTAKES[] = {
    {"no slide left", {.mistake = MOVE_LEFT_OUT, .moves = FLAT_SLIDES_LEFT}, "00000/01000/00000/00101/00000"},
    {"distance per cell",
     {.mistake = SEEN_BOTH_CELLS, .which = 1, .order = 3},
     "001000/000000/001011/010000/000000/000010"},
    {"the same, other order",
     {.mistake = SEEN_BOTH_CELLS, .which = 1},
     "0001000/0010000/0100000/0000010/0011000/0010000/0000010"},
    {"turn asks about slide",
     {.mistake = SEEN_ASKS_SLID, .moves = TURNS_ABOUT_FIRST_CELL, .spelling = PIVOT_LAST, .order = 37},
     "0000000/1000100/0000000/1011101/0000000/0010001/0001000"},
    {"joined key",
     {.mistake = KEY_JOINED, .which = 3},
     "0000000000000/0000000000000/0000000000000/0000000000000/0000000000000/0000000000000/0000000000000/"
     "0000000000000/0000000000000/0000000000000/0000011000100/0001100011001/0000000000000"},
};

enum { MISTAKE_COUNT = G_N_ELEMENTS(MISTAKES), BOARDS = 10000, LARGE_SIDE = 25 };

static Answer right_answer(const Puzzle *puzzle, const Board *board)
{
    Answer answer = {0};
    cr_assert(solver_find(puzzle, "auto")->solve(board, 1, &answer));
    return answer;
}

static bool fails(const Puzzle *puzzle, const Mutant *mutant, const Board *board)
{
    return mutant_fails(puzzle, mutant, board, right_answer(puzzle, board));
}

Test(stress, the_mistakes_are_those_of_real_solutions)
{
    for (const Mistake *mistake = MISTAKES; mistake < MISTAKES + MISTAKE_COUNT; mistake++) {
        g_autoptr(Board) board = parsed(mistake->board), example = parsed("00011/00010/01011/11001/00000");
        cr_expect(fails(&block_move, &mistake->mutant, board), "%s", mistake->name);
        cr_expect_not(fails(&block_move, &mistake->mutant, example), "%s", mistake->name);
    }
}

static void count_hits(const Sampler *sampler, int boards, int hits[MISTAKE_COUNT])
{
    g_auto(Series) series;
    series_init(&series, puzzle_inputs(&block_move), 1);
    for (int i = 0; i < boards; i++) {
        g_autoptr(Board) board = sample_board(&series, sampler);
        Answer right = right_answer(&block_move, board);
        for (int each = 0; each < MISTAKE_COUNT && board->rows < LARGE_SIDE; each++)
            hits[each] += mutant_fails(&block_move, &MISTAKES[each].mutant, board, right);
    }
    g_autoptr(GString) row = g_string_new(sampler ? sampler->name : "the mix");
    for (int each = 0; each < MISTAKE_COUNT; each++)
        g_string_append_printf(row, " | %d", hits[each]);
    cr_log_info("%s", row->str);
}

Test(stress, hits_of_the_mix)
{
    int hits[MISTAKE_COUNT] = {0};
    count_hits(NULL, BOARDS, hits);
    for (int each = 0; each < MISTAKE_COUNT; each++)
        cr_expect_geq(hits[each], 5, "%s: %d", MISTAKES[each].name, hits[each]);
}

Test(stress, hits_of_each_sampler_beat_uniformly_random_walls)
{
    const char *asked = g_getenv("STRESS_BOARDS");
    int boards = asked ? (int)g_ascii_strtoll(asked, NULL, 10) : BOARDS / 10, uniform = INT_MAX;
    for (const Sampler *each = boards_of(&block_move)->samplers; each->name; each++) {
        if (!each->share)
            continue;
        int hits[MISTAKE_COUNT] = {0}, total = 0;
        count_hits(each, boards, hits);
        for (int i = 0; i < MISTAKE_COUNT; i++)
            total += hits[i];
        if (g_str_equal(each->name, "scattered"))
            uniform = total;
        else
            cr_expect_gt(total, uniform, "%s", each->name);
    }
}

Test(stress, every_seed_soon_exposes_every_mistake)
{
    for (uint64_t seed = 2; seed < 5; seed++) {
        g_auto(Series) series;
        series_init(&series, puzzle_inputs(&block_move), seed);
        unsigned hidden = (1u << MISTAKE_COUNT) - 1;
        while (hidden && series.drawn < BOARDS) {
            g_autoptr(Board) board = sample_board(&series, NULL);
            for (unsigned each = 0; each < MISTAKE_COUNT && board->rows < LARGE_SIDE; each++)
                if (hidden >> each & 1 && fails(&block_move, &MISTAKES[each].mutant, board))
                    hidden &= ~(1u << each);
        }
        cr_log_info("seed %d: all exposed after %d boards", (int)seed, (int)series.drawn);
        cr_expect_eq(hidden, 0, "seed %d", (int)seed);
    }
}

/* Shrinking */

typedef struct {
    const Puzzle *puzzle;
    const Mutant *mutant;
    int calls_left;
} Subject;

static Retry put_to_mutant(Input *input, void *data)
{
    const Board *board = input->value;
    Subject *subject = data;
    cr_assert_null(subject->puzzle->beyond_site(board));
    if (subject->calls_left-- <= 0)
        return GIVE_UP;
    return fails(subject->puzzle, subject->mutant, board) ? STILL_FAILS : PASSES;
}

/* Replaces the board by the shrunk one. True if that is minimal. */
static bool shrink(Subject *subject, Board **board, bool thorough)
{
    bool minimal;
    g_autoptr(Input) failing = board_as_input(puzzle_inputs(subject->puzzle), *board);
    g_autoptr(Input) shrunk = board_shrink(failing, thorough, put_to_mutant, subject, &minimal);
    *board = board_copy(shrunk->value);
    return minimal;
}

static bool is_counterexample(const Subject *subject, const Board *board)
{
    return !subject->puzzle->beyond_site(board) && fails(subject->puzzle, subject->mutant, board);
}

/* A row or column past the last one is none. */
static bool can_lose(const Subject *subject, const Board *board, size_t lost_row, size_t lost_col)
{
    size_t rows = board->rows - (lost_row < board->rows), cols = board->cols - (lost_col < board->cols);
    if (!rows || !cols || rows * cols == board->rows * board->cols)
        return false;
    g_autoptr(Board) rest = board_blank(rows, cols);
    for (size_t row = 0; row < rows; row++)
        for (size_t col = 0; col < cols; col++)
            board_set(rest, row, col, board_marked(board, row + (row >= lost_row), col + (col >= lost_col)));
    return is_counterexample(subject, rest);
}

static void assert_minimal(const Subject *subject, Board *board)
{
    cr_assert(is_counterexample(subject, board), "%s", subject->mutant->kind);
    for (size_t row = 0; row <= board->rows; row++)
        for (size_t col = 0; col <= board->cols; col++) {
            if (subject->puzzle == &block_move || row == board->rows || col == board->cols)
                cr_assert_not(can_lose(subject, board, row, col), "%s", subject->mutant->kind);
            if (row == board->rows || col == board->cols || !board_marked(board, row, col))
                continue;
            board_set(board, row, col, false);
            cr_assert_not(is_counterexample(subject, board), "%s", subject->mutant->kind);
            board_set(board, row, col, true);
        }
}

static Board *first_failure(const Subject *subject, uint64_t seed, uint64_t most)
{
    g_auto(Series) series;
    series_init(&series, puzzle_inputs(subject->puzzle), seed);
    while (series.drawn < most) {
        g_autoptr(Board) board = sample_board(&series, NULL);
        if (fails(subject->puzzle, subject->mutant, board))
            return g_steal_pointer(&board);
    }
    return NULL;
}

Test(stress, a_shrunk_board_is_legal_still_fails_and_is_minimal)
{
    const Puzzle *const with_mutants[] = {&block_move, &wallpaper, NULL};
    for (const Puzzle *const *puzzle = with_mutants; *puzzle; puzzle++) {
        g_autoptr(GArray) mutants = *puzzle == &block_move ? robot_mutants() : desktop_mutants();
        int shrunk = 0;
        for (guint i = 0; i < mutants->len; i += mutants->len / 100) {
            Subject subject = {*puzzle, &g_array_index(mutants, Mutant, i), INT_MAX};
            g_autoptr(Board) board = first_failure(&subject, i, 30);
            if (!board)
                continue;
            cr_assert(shrink(&subject, &board, shrunk % 3 == 0));
            assert_minimal(&subject, board);
            shrunk++;
        }
        cr_assert_geq(shrunk, 25);
    }
}

Test(stress, escapes_leave_a_local_minimum)
{
    Subject subject = {&block_move, &MISTAKES[2].mutant, INT_MAX};
    g_autoptr(Board) board = first_failure(&subject, 1, BOARDS);
    cr_assert(shrink(&subject, &board, false));
    size_t stuck_at = board->rows;
    cr_assert(shrink(&subject, &board, true));
    cr_assert_lt(board->rows, stuck_at);
}

Test(stress, a_large_board_shrinks_in_few_calls_and_giving_up_keeps_a_failing_one)
{
    Mutant mutant = {.mistake = ARRAY_SIDE, .number = 20};
    for (int calls = 1; calls <= 100; calls *= 100) {
        Subject subject = {&block_move, &mutant, calls};
        g_autoptr(Board) board = family_board("random:20", 100, 100, 1, NULL);
        bool minimal = shrink(&subject, &board, false);
        cr_assert(is_counterexample(&subject, board));
        cr_assert_eq(minimal, calls == 100);
        cr_assert_eq(board->rows == 21, minimal);
    }
}
