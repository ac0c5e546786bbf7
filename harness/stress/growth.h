/* How a solution's time grows with the size of an input, from short runs on smaller ones of its family. */
#pragma once

#include "harness/stress/tester.h"

typedef struct {
    size_t size;
    double seconds; /* beyond those of starting the program */
} Timing;

typedef struct {
    char *family;
    GArray *timings; /* of Timing, ascending: those that stand clear of noise */
    double start;    /* the seconds of a run that has nothing to do */
    bool
        exponential; /* then time doubles with each `rate` added to the size; else it is size to the `rate` */
    double rate;
} Growth;

/* For the solution that timed out in the attempt. NULL if its inputs have no size to set, or if time does not
 * grow steadily with that; or for a fault of the judge, which sets `error`. */
Growth *growth_measure(Tester *tester, const Attempt *slow, uint64_t seed, GError **error);
void growth_free(Growth *growth);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Growth, growth_free)

/* Fills in the last two fields from the timings. False if they show no growth. */
bool growth_fit(Growth *growth);

/* The size at which a run would take that long. */
double growth_size_at(const Growth *growth, double seconds);
