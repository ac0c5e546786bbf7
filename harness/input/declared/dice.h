/* Picks with a habit. Uniform draws miss faults, which sit at bounds, in ties and among small numbers. */
#pragma once

#include <stdbool.h>

#include "harness/input/rng.h"

typedef enum {
    UNIFORM,
    LOWEST,
    HIGHEST,
    ALTERNATING, /* between those two */
    PLAIN,       /* within `width` of the plainest */
    TOP,         /* within `width` of the highest */
    FEW,         /* one of `width` favourites, which all values of an input share */
    SKEWED,      /* mostly one favourite, as the floor of a maze is */
    EDGES,       /* on or beside a bound, or zero */
    MAGNITUDE,   /* each number of digits is as likely as another */
    MIXED,       /* another habit at each pick */
} Habit;

typedef struct {
    Rng rng;
    Habit habit;
    uint64_t width;
    uint64_t favourites; /* the seed of those */
    uint64_t picks;      /* so far */
    int misses;          /* of picks that were no use; each makes the next stray twice as far */
} Dice;

/* From 0 to `last`. `plainest` is the place of what is nearest to zero. */
uint64_t dice_pick(Dice *dice, uint64_t last, uint64_t plainest);

/* These ignore the habit. */
uint64_t dice_uniform(Dice *dice, uint64_t last);
uint64_t dice_magnitude(Dice *dice, uint64_t last);
bool dice_chance(Dice *dice, unsigned one_in);
void dice_shuffle(Dice *dice, void *items, size_t count, size_t item_size);

/* Takes up a habit at random. */
void dice_change(Dice *dice);
