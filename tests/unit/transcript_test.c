#include <criterion/criterion.h>

#include "harness/run/transcript.h"

static void say_to(Transcript *transcript, Direction direction, const char *text)
{
    transcript_add(transcript, direction, text, strlen(text));
}

Test(transcript, a_line_ends_where_the_other_side_speaks)
{
    g_autoptr(Transcript) transcript = transcript_new(1, 2);
    say_to(transcript, TO_SOLUTION, "a\nb\nc\n\nguess: ");
    say_to(transcript, FROM_SOLUTION, "7");
    g_autofree char *text = transcript_take(transcript), *next = transcript_take(transcript);
    cr_assert_str_eq(text, "< a\n[... 3 lines left out ...]\n< guess: \n> 7\n");
    cr_assert_str_eq(next, "");
}

Test(transcript, the_pieces_that_a_text_comes_in_change_nothing)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 300; round++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (int left = g_rand_int_range(random, 0, 2000); left--;)
            g_string_append(text,
                            g_rand_int_range(random, 0, 90) ? g_rand_boolean(random) ? "가" : "x" : "\n");
        g_autoptr(Transcript) transcript = transcript_new(3, 4);
        say_to(transcript, FROM_SOLUTION, text->str);
        g_autofree char *whole = transcript_take(transcript);
        for (size_t at = 0, piece; at < text->len; at += piece) {
            piece = (size_t)g_rand_int_range(random, 1, (int)MIN(text->len - at, 300) + 1);
            transcript_add(transcript, FROM_SOLUTION, text->str + at, piece);
        }
        g_autofree char *pieced = transcript_take(transcript);
        cr_assert_str_eq(pieced, whole);
        cr_assert(!strchr(whole, '\\'), "a character was cut in two: %s", whole);
    }
}
