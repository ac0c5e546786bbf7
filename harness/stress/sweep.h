/* Tries input after input on every core, until one seems to fail. */
#pragma once

#include "harness/stress/tester.h"

/* The cells of the largest board that no right solution is slow on. */
enum { SMALL_BOARD = 100 };

/* What lasts from one sweep to the next. */
typedef struct {
    const Cast *cast;
    GPtrArray *testers; /* one a core */
    Manner manner;
    uint64_t seed;   /* of the next sweep */
    gint64 deadline; /* on the monotonic clock */
    uint64_t left;   /* inputs that may still be drawn */
    uint64_t tried;
    const char *doing; /* for the live count */
    /* Larger boards that were cut short. They may just be slow, and finding out would hold up the search. */
    GPtrArray *overdue;
    size_t too_slow; /* boards of this size and more are passed over, once several were overdue */
    /* Set once a time-out is known, and only other failures matter: for each size, how many inputs of it to
     * pass over. So the time goes to the sizes that the solution finishes. */
    GHashTable *rests;
} Search;

/* Draws at most `most` inputs, tries those smaller than `below`, and returns the first that fails. That is
 * first in the order of drawing, so it depends on the seed and not on the threads. NULL without an error if
 * none. */
Attempt *sweep(Search *search, uint64_t most, size_t below, GError **error);
