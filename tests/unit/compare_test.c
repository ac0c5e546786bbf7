#include <criterion/criterion.h>

#include "harness/input/rng.h"
#include "harness/judge/compare.h"

static Ruling by_tokens(const char *flags, const char *answer, const char *output)
{
    g_auto(GStrv) words = g_strsplit(flags, " ", -1);
    g_autoptr(GBytes) left = g_bytes_new(answer, strlen(answer));
    g_autoptr(GBytes) right = g_bytes_new(output, strlen(output));
    TokenRules rules;
    Ruling ruling;
    cr_assert(token_rules_parse(words, &rules, NULL));
    compare_tokens(&rules, left, right, &ruling);
    return ruling;
}

static Ruling as_json(Scalar scalar, const char *answer, const char *output)
{
    g_autoptr(GBytes) left = g_bytes_new(answer, strlen(answer));
    g_autoptr(GBytes) right = g_bytes_new(output, strlen(output));
    Ruling ruling;
    compare_json(scalar, DOUBLE_TOLERANCE, left, right, &ruling);
    return ruling;
}

Test(compare, tokens_follow_the_default_validator)
{
    static const struct {
        const char *flags, *answer, *output;
        bool accepted;
    } rows[] = {
        {"", "1 2\n3\n", " 1\t2\r\n\v3\f", true},
        {"", "", " \n", true},
        {"", "Yes", "yES", true},
        {"", "É", "é", false},
        {"", "1 2", "1", false},
        {"", "1", "1 2", false},
        {"", "12", "1 2", false},
        {"", "1.0", "1", false},
        {"case_sensitive", "Yes", "yes", false},
        {"space_change_sensitive", "a b\n", "A B\n", true},
        {"space_change_sensitive", "a b\n", "a  b\n", false},
        {"space_change_sensitive", "a b\n", "a\tb\n", false},
        {"space_change_sensitive", "a b\n", "a b", false},
        {"space_change_sensitive", "a\n", " a\n", false},
        {"float_tolerance 0", "0.0314 200", "3.14000e-2 +2.E2", true},
        {"float_absolute_tolerance 0.5", "1000 word", "1000.5 WORD", true},
        {"float_absolute_tolerance 0.5", "1000", "1000.6", false},
        {"float_relative_tolerance 0.5", "-1000", "-1500", true},
        {"float_relative_tolerance 0.5", "1000", "1501", false},
        {"float_relative_tolerance 0.5", "0", "0.001", false},
        {"float_absolute_tolerance 0.1", "0", "-0.1", true},
        {"float_absolute_tolerance 1 float_relative_tolerance 0.1", "0 100", "1 110", true},
        {"float_tolerance 1", "1", "nan", false},
        {"float_tolerance 1", "1", "0x1", false},
        {"float_tolerance 1", "1", "1x", false},
        {"float_tolerance 1", "1", "1e", false},
        {"float_tolerance 1", "inf", "INF", true},
        {"float_tolerance 1", "inf", "1e999", false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_auto(Ruling) ruling = by_tokens(rows[i].flags, rows[i].answer, rows[i].output);
        cr_expect_eq(ruling.accepted, rows[i].accepted, "row %zu: %s", i, rows[i].output);
    }
}

Test(compare, bad_flags_are_refused)
{
    char *lists[][3] = {
        {"ignore_case"}, {"float_tolerance"}, {"float_tolerance", "small"}, {"float_tolerance", "-1"}};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        g_autoptr(GError) error = NULL;
        cr_assert_not(token_rules_parse(lists[i], &(TokenRules){0}, &error));
        cr_expect(strstr(error->message, lists[i][0]));
    }
}

Test(compare, json_is_compared_by_value)
{
    static const struct {
        const char *answer, *output;
        Scalar scalar;
        bool accepted;
    } rows[] = {
        {"7\n", "7.0", TYPE_INT, true},
        {"700", "7e2", TYPE_INT, true},
        {"7", "7.0000001", TYPE_INT, false},
        {"7", "\"7\"", TYPE_INT, false},
        {"1", "true", TYPE_INT, false},
        {"7", "7 7", TYPE_INT, false},
        {"7", "", TYPE_INT, false},
        {"7", "[7]", TYPE_INT, false},
        {"[[1, 2], []]", "[ [1,2],\r\n[] ]", TYPE_INT, true},
        {"[1, 2]", "[1 2]", TYPE_INT, false},
        {"[1, 2]", "[1, 2,]", TYPE_INT, false},
        {"9007199254740993", "9007199254740992", TYPE_LONG, false},
        {"9007199254740993", "9007199254740993.0", TYPE_LONG, true},
        {"9223372036854775807", "9223372036854775808", TYPE_LONG, false},
        {"0", "0.0000009", TYPE_DOUBLE, true},
        {"0", "0.0000011", TYPE_DOUBLE, false},
        {"[1e9]", "[1000000900]", TYPE_DOUBLE, true},
        {"[1e9]", "[1000001100]", TYPE_DOUBLE, false},
        {"1.5", "NaN", TYPE_DOUBLE, false},
        {"true", "True", TYPE_BOOL, false},
        {"\"가\"", "\"\\uac00\"", TYPE_STRING, true},
        {"\"a, b\"", "\"a,b\"", TYPE_STRING, false},
        {"\"a\\\" b\"", "\"a\\\"  b\"", TYPE_STRING, false},
        {"\"a\"", "\"A\"", TYPE_STRING, false},
        {"\"a\"", "\"a\\", TYPE_STRING, false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_auto(Ruling) ruling = as_json(rows[i].scalar, rows[i].answer, rows[i].output);
        cr_expect_eq(ruling.accepted, rows[i].accepted, "row %zu: %s", i, rows[i].output);
    }
}

Test(compare, a_message_gives_the_place_in_characters)
{
    g_auto(Ruling) words = by_tokens("", "하나\n둘 three\n", "하나\n\n둘 th\x1bree\n");
    cr_expect_str_eq(words.message, "line 3, column 5: expected \"three\", got \"th\\x1bree\"");
    g_auto(Ruling) spaces = by_tokens("space_change_sensitive", "a\n", "a \n");
    cr_expect_str_eq(spaces.message, "line 1, column 2: expected a line break, got a space");
    g_auto(Ruling) array = as_json(TYPE_INT, "[1, 2, 3]", "[1,2]");
    cr_expect_str_eq(array.message, "expected another element, got the end of the array");
    cr_expect(array.answer_offset == 5 && array.output_offset == 4);
}

Test(compare, a_message_about_a_result_names_the_element)
{
    static const char *const rows[][3] = {
        {"11", "12", "expected 11, got 12"},
        {"[1]", "null", "expected an array, got null"},
        {"[1, 2, 3]", "[1,2,4]", "at [2]: expected 3, got 4"},
        {"[[1,2],[3,4]]", "[[1,2],[5,4]]", "at [1][0]: expected 3, got 5"},
        {"[[1,2],[3]]", "[[1,2],[3,4]]", "at [1]: expected the end of the array, got another element"},
        {"[\"[,\", 7]", "[\"[,\", \"7\"]", "at [1]: expected 7, got \"7\", which is a string"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_auto(Ruling) ruling = as_json(TYPE_INT, rows[i][0], rows[i][1]);
        cr_expect_str_eq(ruling.message, rows[i][2]);
    }
}

Test(compare, one_changed_letter_is_found_where_it_is)
{
    Rng rng = {1};
    for (int round = 0; round < 500; round++) {
        char answer[300] = {0}, output[sizeof answer];
        for (size_t i = 0; i + 1 < sizeof answer; i++)
            answer[i] = "abababababab \n"[rng_below(&rng, round % 2 ? 14 : 12)];
        size_t at = rng_below(&rng, sizeof answer - 1);
        answer[at] = 'a';
        memcpy(output, answer, sizeof answer);
        output[at] = 'x';
        g_auto(Ruling) ruling = by_tokens("", answer, output);
        cr_assert(ruling.located && ruling.answer_offset == at && ruling.output_offset == at);
        cr_assert(strlen(ruling.message) < 150 && strchr(strstr(ruling.message, "got"), 'x'));
    }
}
