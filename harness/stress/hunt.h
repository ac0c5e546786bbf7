/* The course of a search: from a suspicion to a small counterexample that a fresh process confirms. */
#pragma once

#include "harness/stress/tester.h"

typedef struct {
    Attempt *counterexample; /* proven; NULL if there is none */
    uint64_t tried;
    size_t too_slow; /* boards of this many cells and more were passed over; 0 if none were */
} Catch;

/* Searches for `seconds`. Shrinking what it finds, and proving a time-out, come on top. */
bool hunt(const Cast *cast, double seconds, uint64_t seed, Catch *caught, GError **error);
