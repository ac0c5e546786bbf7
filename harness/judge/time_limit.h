/* The time limit that Kattis's tools give a package which states none: a multiple of the slowest accepted
 * time. */
#pragma once

#include "harness/problem/problem.h"

enum { MEASURING_SECONDS = 60 }; /* that a submission gets while there is no limit yet */

/* problem_load, with that limit worked out or taken from the cache, unless the user gives `seconds`. */
Problem *problem_load_timed(const char *name, double seconds, GError **error);

/* The most CPU time in seconds that a run took for a case that it finished, or `slowest` if that is more. */
double time_limit_slowest(const json_t *run, double slowest);

/* Gives the problem the limit that follows from that time, and keeps it for later commands. */
void time_limit_set(Problem *problem, double slowest);
