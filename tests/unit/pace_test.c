#include "harness/stress/pace.h"

#include <criterion/criterion.h>
#include <math.h>

#include "harness/stress/growth.h"

static GBytes *numbers(size_t count, const char *number)
{
    GString *text = g_string_new("");
    while (count--)
        g_string_append_printf(text, "%s ", number);
    return g_string_free_to_bytes(text);
}

Test(pace, a_long_text_or_a_large_number_is_not_light)
{
    g_autoptr(GBytes) few = numbers(9, "99"), many = numbers(99, "9"), large = numbers(1, "1000000000");
    g_autoptr(GBytes) none = numbers(0, "");
    cr_expect(pace_is_light(few) && pace_is_light(none));
    cr_expect(!pace_is_light(many) && !pace_is_light(large));
}

Test(pace, only_dear_inputs_and_those_above_them_are_held_back)
{
    g_autoptr(GBytes) small = numbers(3, "7"), middling = numbers(50, "7"), dear = numbers(1000, "7");
    g_autoptr(GBytes) larger = numbers(9000, "77");
    Input input = {.inputs.largest.rows = 9000, .family = "sorted"};
    Pace *pace = pace_new(1, 0.005);
    pace_record(pace, small, 0.001);
    cr_expect(pace_allows(pace, &input, larger));
    pace_record(pace, dear, 1000);
    cr_expect(pace_allows(pace, &input, small) && pace_allows(pace, &input, middling));
    cr_expect(!pace_allows(pace, &input, dear) && !pace_allows(pace, &input, larger));
    input.shape.rows = 9000;
    cr_expect(pace_allows(pace, &input, larger), "the first of the largest");
    cr_expect(!pace_allows(pace, &input, larger), "the second");
    pace_free(pace);
}

Test(pace, where_all_inputs_take_long_none_is_dear)
{
    g_autoptr(GBytes) small = numbers(3, "7"), large = numbers(1000, "7");
    Pace *pace = pace_new(1, 0.005);
    pace_record(pace, small, 500);
    cr_expect(!pace_allows(pace, &(Input){0}, small), "but the same one is not tried again");
    pace_record(pace, large, 1000);
    cr_expect(pace_allows(pace, &(Input){0}, large));
    pace_free(pace);
}

static Growth *grown(size_t first, size_t step, double (*seconds)(double size, double rate), double rate)
{
    Growth *growth = g_new0(Growth, 1);
    growth->timings = g_array_new(false, false, sizeof(Timing));
    for (size_t size = first; size < first + 4 * step; size += step) {
        Timing timing = {.size = size, .seconds = seconds((double)size, rate)};
        g_array_append_val(growth->timings, timing);
    }
    return growth;
}

static double power(double size, double exponent)
{
    return pow(size / 1e5, exponent);
}

static double doubling(double size, double every)
{
    return exp2(size / every - 25);
}

Test(growth, a_power_is_recovered_with_the_size_that_passes)
{
    for (int exponent = 1; exponent <= 5; exponent++) {
        g_autoptr(Growth) growth = grown(20000, 20000, power, exponent);
        cr_assert(growth_fit(growth) && !growth->exponential);
        cr_expect_float_eq(growth->rate, exponent, 1e-6);
        cr_expect_float_eq(growth_size_at(growth, 1), 1e5, 1e-3);
    }
}

Test(growth, doubling_is_told_from_a_power)
{
    g_autoptr(Growth) growth = grown(36, 2, doubling, 2);
    cr_assert(growth_fit(growth) && growth->exponential);
    cr_expect_float_eq(growth->rate, 2, 1e-6);
    cr_expect_float_eq(growth_size_at(growth, 8), 56, 1e-6);
}

Test(growth, a_time_that_ignores_the_size_has_none)
{
    g_autoptr(Growth) growth = grown(100, 100, power, 0);
    cr_expect(!growth_fit(growth));
}
