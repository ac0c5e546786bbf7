/* What kind of input to draw: its lengths, and the habits of its numbers. */
#pragma once

#include "harness/input/declared/rules.h"

/* The most numbers and characters that an input is drawn with. */
enum { MOST_DRAWN = 20 * MILLION };

typedef enum { AS_DRAWN, RISING, FALLING, IN_RUNS } Arrangement;

typedef struct {
    const char *name;
    Habit habit;
    unsigned width;
    Arrangement arrangement;
} ValueFamily;

extern const ValueFamily VALUE_FAMILIES[]; /* ends with {0} */

typedef struct {
    const ValueFamily *family; /* NULL for habits at random */
    size_t size;               /* of the declared size, or 0 for any */
    double share;              /* a length is its upper bound to this power; 0 for short ones at random */
    int64_t longest;           /* that a length is chosen to be; bounds may force more */
    size_t room, most;         /* the size that inner lengths are cut to, and the one that is too much */
    int attempts;
} Plan;

Plan plan_small(const ValueFamily *family);
Plan plan_of_size(const Declared *declared, const ValueFamily *family, size_t size);

/* For that place in a search's series: most are small, and the largest come ever more rarely. */
Plan plan_in_series(uint64_t number, Rng *rng);
