#include <criterion/criterion.h>
#include <string.h>

#include "solvers/block_move/outline.h"
#include "solvers/read.h"
#include "solvers/simd.h"
#include "tests/unit/properties.h"

static void at_every_level(bool (*property)(void))
{
    for (int level = (int)simd_level(); level >= SIMD_SCALAR; level--) {
        cr_assert(simd_cap(simd_names[level]) && (int)simd_level() == level);
        cr_assert(property(), "with %s code", simd_names[level]);
    }
}

Test(solvers, block_move_matches_the_oracle)
{
    at_every_level(block_move_solvers_match_oracle);
}

Test(solvers, the_late_stages_of_auto_match_the_oracle)
{
    at_every_level(late_stages_match_oracle);
}

Test(solvers, searches_from_both_ends_meet_in_any_order)
{
    at_every_level(searches_meet_in_any_order);
}

Test(solvers, dives_prove_only_what_is_true)
{
    at_every_level(dives_prove_only_what_is_true);
}

Test(solvers, tours_answer_rightly_or_give_up)
{
    cr_assert(tours_answer_rightly_or_give_up());
}

Test(solvers, wallpaper_matches_the_oracle)
{
    at_every_level(wallpaper_solvers_match_oracle);
}

Test(reader, every_form_reads_back)
{
    at_every_level(every_form_reads_back);
}

static bool walled_apart(const char *text, size_t steps)
{
    ReadError error;
    Board *board = board_parse(text, strlen(text), &error);
    bool apart = corners_walled_apart(board, steps);
    board_free(board);
    return apart;
}

Test(solvers, the_outline_finds_a_wall_that_parts_the_corners)
{
    cr_expect(walled_apart("000\n111\n000", 100));
    cr_expect(walled_apart("001\n010\n100", 100));
    cr_expect(!walled_apart("000\n011\n000", 100));
    cr_expect(!walled_apart("000\n111\n000", 3), "a walk that is cut short proves nothing");
}

Test(reader, tells_a_size_line_from_a_row)
{
    static const struct {
        const char *text;
        size_t rows, cols;
    } boards[] = {
        {"2\n00\n00", 2, 2},
        {"10\n00", 2, 2},
        {"1 1\n0", 1, 1},
        {"1 1\n0 0", 2, 2},
        {"1\n#", 1, 1},
        {"1\n0", 2, 1},
        {"11", 1, 2},
        {"2,,\n0,0,\n0,0,", 2, 2},
        {"1 10\n0000000000", 1, 10},
        {"10\n0 0\n0 0", 3, 2},
    };
    for (size_t i = 0; i < sizeof boards / sizeof *boards; i++) {
        ReadError error;
        Board *board = board_parse(boards[i].text, strlen(boards[i].text), &error);
        cr_assert(board, "%s: %s", boards[i].text, error.cause);
        cr_expect(board->rows == boards[i].rows && board->cols == boards[i].cols, "%s", boards[i].text);
        board_free(board);
    }
}

Test(reader, names_the_place_and_the_cause)
{
    static const struct {
        const char *text;
        size_t line, column;
        const char *cause;
    } faults[] = {
        {"", 1, 1, "empty"},
        {"[]", 1, 3, "empty"},
        {"000\n020", 2, 2, "found '2'"},
        {"000\r\n00\r\n", 2, 3, "has 2 cells, but the first has 3"},
        {"00\n000", 2, 3, "longer than the first"},
        {"00\n.#", 2, 1, "0 or 1"},
        {"3\n00\n00", 2, 3, "the size line says 3"},
        {"3 2\n00\n00\n", 4, 1, "ends after 2 rows"},
        {"1 2\n00\n00", 3, 3, "this is row 2"},
        {"40000\n0", 1, 1, "32768"},
        {"0,,0\n0,,0", 1, 4, "empty"},
        {"0 00", 1, 4, "touch"},
        {"00 0", 1, 4, "separated"},
        {"[[0,0],[0,0]", 1, 13, "the text ends"},
        {"[[0,0],[0,10]]", 1, 12, "',' or ']'"},
        {"[[0,0}]", 1, 6, "',' or ']'"},
        {"[[0,,0]]", 1, 5, "found ','"},
        {"[[0,0]] [[0,0]]", 1, 9, "nothing after"},
        {"[\"..\n\"]", 1, 5, "closing quote"},
        {"[0,0]", 1, 2, "a row"},
        {"\xff\xfe", 1, 1, "UTF-8"},
    };
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        ReadError error;
        cr_assert_null(board_parse(faults[i].text, strlen(faults[i].text), &error), "%s", faults[i].text);
        cr_expect(error.line == faults[i].line && error.column == faults[i].column &&
                      strstr(error.cause, faults[i].cause),
                  "%s: %zu:%zu: %s", faults[i].text, error.line, error.column, error.cause);
    }
}

Test(reader, vector_code_checks_every_byte)
{
    enum { LENGTH = 400 };
    for (int level = (int)simd_level(); level >= SIMD_SCALAR; level--) {
        simd_cap(simd_names[level]);
        for (size_t spoiled = 0; spoiled < 2 * (size_t)LENGTH; spoiled++) {
            char text[LENGTH];
            for (size_t i = 0; i < LENGTH; i++)
                text[i] = spoiled >= LENGTH && i % 2 ? ',' : '0';
            text[spoiled % LENGTH] = 'x';
            ReadError error;
            cr_assert_null(board_parse(text, LENGTH, &error));
            cr_assert_eq(error.column, spoiled % LENGTH + 1);
        }
    }
}
