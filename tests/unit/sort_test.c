#include <criterion/criterion.h>

#include "harness/input/declared/sort.h"
#include "harness/input/rng.h"

/* Numbers of so many bits and either sign, in lists of up to three below the top. */
static Value random_value(Rng *rng, size_t count, int depth, int bits)
{
    if (!depth)
        return (Value){.number = (int64_t)rng_next(rng) >> (64 - bits)};
    Value list = value_list(count);
    EACH_VALUE (item, &list)
        *item = random_value(rng, rng_below(rng, 4), depth - 1, bits);
    return list;
}

Test(sort, agrees_with_qsort)
{
    Rng rng = {1};
    int repeats = 0;
    for (int round = 0; round < 384; round++) {
        g_auto(Value) plain = random_value(&rng, 1 + rng_below(&rng, 1000), 1 + round % 3, 1 + round % 64);
        g_auto(Value) rising = value_copy(&plain), falling = value_copy(&plain);
        bool found = has_repeat(&plain), repeat = false;
        qsort(plain.items, plain.count, sizeof(Value), value_compare);
        sort_rising(&rising);
        sort_falling(&falling);
        cr_assert_eq(value_compare(&rising, &plain), 0, "round %d", round);
        for (size_t i = 0; i < plain.count; i++) {
            cr_assert_eq(value_compare(&falling.items[plain.count - 1 - i], &plain.items[i]), 0);
            repeat |= i && !value_compare(&plain.items[i - 1], &plain.items[i]);
        }
        cr_assert_eq(found, repeat, "round %d", round);
        repeats += repeat;
    }
    cr_assert(repeats > 50 && repeats < 330);
}
