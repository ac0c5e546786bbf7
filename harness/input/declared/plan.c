#include "harness/input/declared/plan.h"

#include <math.h>

enum {
    ATTEMPTS = 400,
    FIRST_MEDIUM = 50,
    FIRST_LARGE = 150,
    EARLY_GAP = 40,
    LATE_GAP = 100,
    MEDIUM_ONE_IN = 16
};

const ValueFamily VALUE_FAMILIES[] = {
    {"random", UNIFORM},
    {"highest", HIGHEST},
    {"ascending", UNIFORM, .arrangement = RISING},
    {"descending", UNIFORM, .arrangement = FALLING},
    {"lowest", LOWEST},
    {"ties", FEW, 3},
    {"alternating", ALTERNATING},
    {"equal", FEW, 1},
    {0},
};
enum { FAMILY_COUNT = G_N_ELEMENTS(VALUE_FAMILIES) - 1, LOWEST_FAMILY = 4 };

Plan plan_small(const ValueFamily *family)
{
    return (Plan){family, .longest = MILLION, .room = MILLION, .most = MOST_DRAWN, .attempts = ATTEMPTS};
}

Plan plan_of_size(const Declared *declared, const ValueFamily *family, size_t size)
{
    double share = size >= declared->largest ? 1 : log(MAX(size, 1.2)) / log((double)declared->largest);
    return (Plan){family, declared->size ? size : 0, share, MOST_DRAWN, 3 * MILLION, MOST_DRAWN, ATTEMPTS};
}

static Plan plan_large(const ValueFamily *family, double share)
{
    return (Plan){family, 0, share, 2 * MILLION, 2 * MILLION, 5 * MILLION, ATTEMPTS};
}

Plan plan_in_series(uint64_t number, Rng *rng)
{
    /* Ever further apart, so that small inputs get their turn where a large one takes seconds. */
    for (uint64_t early = 0; early < FAMILY_COUNT; early++)
        if (number == FIRST_LARGE + EARLY_GAP * early * early)
            return plan_large(&VALUE_FAMILIES[early], 1);
    uint64_t late = (uint64_t)sqrt((double)number / LATE_GAP);
    const ValueFamily *family = rng_below(rng, 3) ? NULL : &VALUE_FAMILIES[rng_below(rng, FAMILY_COUNT)];
    double share = rng_below(rng, 2) ? 1 : (double)rng_between(rng, 300, 1000) / 1000;
    if (number > FIRST_LARGE && number == LATE_GAP * late * late)
        return plan_large(family, share);
    if (number < FIRST_MEDIUM || rng_below(rng, MEDIUM_ONE_IN))
        return plan_small(number ? NULL : &VALUE_FAMILIES[LOWEST_FAMILY]);
    size_t longest = (size_t)16 << rng_below(rng, 4);
    return (Plan){family, 0,     share,        (int64_t)rng_between(rng, longest, 2 * longest),
                  2000,   20000, ATTEMPTS / 10};
}
