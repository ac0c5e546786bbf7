#include "harness/input/declared/dice.h"

#include <glib.h>

uint64_t dice_uniform(Dice *dice, uint64_t last)
{
    uint64_t bits = rng_next(&dice->rng);
    return last == UINT64_MAX ? bits : bits % (last + 1);
}

uint64_t dice_magnitude(Dice *dice, uint64_t last)
{
    return dice_uniform(dice, last >> rng_below(&dice->rng, g_bit_storage(last)));
}

bool dice_chance(Dice *dice, unsigned one_in)
{
    return !rng_below(&dice->rng, one_in);
}

void dice_shuffle(Dice *dice, void *items, size_t count, size_t item_size)
{
    for (; count > 1; count--) {
        char *a = (char *)items + (count - 1) * item_size;
        char *b = (char *)items + rng_below(&dice->rng, count) * item_size;
        for (size_t i = 0; i < item_size; i++) {
            char byte = a[i];
            a[i] = b[i];
            b[i] = byte;
        }
    }
}

static uint64_t near(Dice *dice, uint64_t centre, uint64_t width, uint64_t last)
{
    uint64_t below = MIN(centre, width);
    return centre - below + dice_uniform(dice, below + MIN(last - centre, width));
}

static uint64_t favourite(const Dice *dice, uint64_t which, uint64_t last, uint64_t plainest)
{
    Dice own = {
        .rng = {dice->favourites + which}, .habit = dice->favourites % 2 ? UNIFORM : MIXED, .width = 9};
    return dice_pick(&own, last, plainest);
}

static uint64_t by_habit(Dice *dice, Habit habit, uint64_t last, uint64_t plainest)
{
    switch (habit) {
    case UNIFORM:
        return dice_uniform(dice, last);
    case LOWEST:
        return 0;
    case HIGHEST:
        return last;
    case ALTERNATING:
        return dice->picks % 2 ? last : 0;
    case PLAIN:
        return near(dice, plainest, dice->width, last);
    case TOP:
        return near(dice, last, dice->width, last);
    case FEW:
        return favourite(dice, dice_uniform(dice, dice->width - 1), last, plainest);
    case SKEWED:
        return dice_chance(dice, 4) ? dice_uniform(dice, last) : favourite(dice, 0, last, plainest);
    case EDGES:
        return near(dice, (uint64_t[]){0, plainest, last, last}[dice_uniform(dice, 3)], dice_chance(dice, 2),
                    last);
    case MAGNITUDE:
        return near(dice, plainest, dice_magnitude(dice, last), last);
    default:
        return by_habit(dice, (Habit[]){UNIFORM, PLAIN, EDGES, MAGNITUDE}[dice_uniform(dice, 3)], last,
                        plainest);
    }
}

uint64_t dice_pick(Dice *dice, uint64_t last, uint64_t plainest)
{
    uint64_t pick = by_habit(dice, dice->habit, last, plainest);
    dice->picks++;
    return dice->misses ? near(dice, pick, UINT64_MAX >> (64 - MIN(dice->misses, 64)), last) : pick;
}

void dice_change(Dice *dice)
{
    static const Habit HABITS[] = {PLAIN,     PLAIN,     PLAIN,   PLAIN,   PLAIN, PLAIN, FEW,    FEW,
                                   MAGNITUDE, MAGNITUDE, UNIFORM, UNIFORM, MIXED, EDGES, SKEWED, TOP};
    static const uint64_t WIDTHS[] = {1, 2, 2, 3, 3, 4, 5, 9, 12, 20, 40, 120};
    dice->habit = HABITS[rng_below(&dice->rng, G_N_ELEMENTS(HABITS))];
    dice->width = dice->habit == FEW ? rng_between(&dice->rng, 2, 5)
                                     : WIDTHS[rng_below(&dice->rng, G_N_ELEMENTS(WIDTHS))];
}
