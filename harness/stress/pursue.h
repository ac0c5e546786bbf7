/* From a suspicion to a small counterexample that a fresh process confirms. Every result is the caller's, and
 * NULL if the suspicion comes to nothing. */
#pragma once

#include "harness/stress/sweep.h"

/* One attempt, between sweeps. If it passes but takes long, later calls get more time. */
Attempt *pursue_once(Search *search, Input *input, RunMode mode);

/* Takes over a suspect, and returns the smallest proven failure that it leads to. */
Attempt *pursue(Search *search, Attempt *suspect);

/* The same for one that can be shrunk, and is only wanted if it ends smaller than `best`. */
Attempt *pursue_below(Search *search, Attempt *suspect, const Attempt *best);

/* Gives some of the overdue inputs the time that they need. */
Attempt *pursue_overdue(Search *search);

/* Sets the time by which the next pursuits must have done their shrinking. */
void pursue_start(Search *search);
