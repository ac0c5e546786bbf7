/* A sweep tries input after input on every core, until one seems to fail. */
#pragma once

#include "harness/stress/pace.h"
#include "harness/stress/search.h"

/* What lasts from one sweep to the next. */
typedef struct {
    const StressOptions *options;
    const Problem *problem;
    Inputs source;      /* the problem's own inputs, or a generator's */
    GPtrArray *testers; /* one a core; the first also serves between sweeps */
    Findings *findings;
    double time_limit;
    RunMode mode;
    uint64_t seed;              /* of the next sweep */
    gint64 deadline, shrink_by; /* on the monotonic clock */
    uint64_t left;              /* inputs that may still be drawn */
    const char *doing;          /* for the live count */
    /* Larger inputs that were cut short. They may just be slow, and finding out would hold up the search. */
    GPtrArray *overdue;
    bool pauses;     /* the first of them brings the deadline near */
    size_t too_slow; /* boards of this size and more are passed over, once several were overdue */
    Pace *pace;      /* does that for other inputs; NULL for boards */
    /* Set once a time-out is known, and only other failures matter: for each size, how many inputs of it to
     * pass over. So the time goes to the sizes that the solution finishes. */
    GHashTable *skips;
    bool answered;      /* some input was not passed over */
    GBytes *unanswered; /* until then, one that crashed the reference */
    GError *error;      /* once it is set, every step of the search does nothing */
} Search;

enum { GLANCE_SECONDS = 3 }; /* for a stage that is only meant to catch what is common */

static inline gint64 from_now(double seconds)
{
    return g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC);
}

/* Draws at most `most` inputs, tries those smaller than `below`, and returns the first that fails. That is
 * first in the order of drawing, so it depends on the seed and not on the threads. NULL if none does. */
Attempt *sweep(Search *search, uint64_t most, size_t below);
