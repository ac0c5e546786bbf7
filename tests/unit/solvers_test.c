#include <criterion/criterion.h>
#include <string.h>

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

Test(solvers, strips_prove_only_what_is_true)
{
    at_every_level(strips_prove_only_what_is_true);
}

Test(solvers, room_searches_answer_rightly_or_give_up)
{
    cr_assert(room_searches_answer_rightly_or_give_up());
}

Test(solvers, wallpaper_matches_the_oracle)
{
    at_every_level(wallpaper_solvers_match_oracle);
}

Test(reader, every_form_reads_back)
{
    at_every_level(every_form_reads_back);
}

Test(reader, tells_a_size_line_from_a_row)
{
    static const struct {
        const char *text;
        size_t rows, cols;
    } boards[] = {
        {.text = "2\n00\n00", .rows = 2, .cols = 2},
        {.text = "10\n00", .rows = 2, .cols = 2},
        {.text = "1 1\n0", .rows = 1, .cols = 1},
        {.text = "1 1\n0 0", .rows = 2, .cols = 2},
        {.text = "1\n#", .rows = 1, .cols = 1},
        {.text = "1\n0", .rows = 2, .cols = 1},
        {.text = "11", .rows = 1, .cols = 2},
        {.text = "2,,\n0,0,\n0,0,", .rows = 2, .cols = 2},
        {.text = "1 10\n0000000000", .rows = 1, .cols = 10},
        {.text = "10\n0 0\n0 0", .rows = 3, .cols = 2},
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
        {.text = "", .line = 1, .column = 1, .cause = "empty"},
        {.text = "[]", .line = 1, .column = 3, .cause = "empty"},
        {.text = "000\n020", .line = 2, .column = 2, .cause = "found '2'"},
        {.text = "000\r\n00\r\n", .line = 2, .column = 3, .cause = "has 2 cells, but the first has 3"},
        {.text = "00\n000", .line = 2, .column = 3, .cause = "longer than the first"},
        {.text = "00\n.#", .line = 2, .column = 1, .cause = "0 or 1"},
        {.text = "3\n00\n00", .line = 2, .column = 3, .cause = "the size line says 3"},
        {.text = "3 2\n00\n00\n", .line = 4, .column = 1, .cause = "ends after 2 rows"},
        {.text = "1 2\n00\n00", .line = 3, .column = 3, .cause = "this is row 2"},
        {.text = "40000\n0", .line = 1, .column = 1, .cause = "32768"},
        {.text = "0,,0\n0,,0", .line = 1, .column = 4, .cause = "empty"},
        {.text = "0 00", .line = 1, .column = 4, .cause = "touch"},
        {.text = "00 0", .line = 1, .column = 4, .cause = "separated"},
        {.text = "[[0,0],[0,0]", .line = 1, .column = 13, .cause = "the text ends"},
        {.text = "[[0,0],[0,10]]", .line = 1, .column = 12, .cause = "',' or ']'"},
        {.text = "[[0,0}]", .line = 1, .column = 6, .cause = "',' or ']'"},
        {.text = "[[0,,0]]", .line = 1, .column = 5, .cause = "found ','"},
        {.text = "[[0,0]] [[0,0]]", .line = 1, .column = 9, .cause = "nothing after"},
        {.text = "[\"..\n\"]", .line = 1, .column = 5, .cause = "closing quote"},
        {.text = "[0,0]", .line = 1, .column = 2, .cause = "a row"},
        {.text = "\xff\xfe", .line = 1, .column = 1, .cause = "UTF-8"},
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
