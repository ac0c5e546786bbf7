/* The time limit that Kattis's tools give a package which states none: a multiple of the slowest accepted
 * time. */
#pragma once

#include "harness/problem/problem.h"
#include "harness/result/grade.h"

enum { MEASURING_SECONDS = 60 }; /* that a submission gets while there is no limit yet */

/* Works that limit out or takes it from the cache, unless the problem states one or the user gives `seconds`.
 */
void time_limit_find(Problem *problem, double seconds);

typedef struct {
    double slowest; /* the most CPU time in seconds of any case that was finished */
    bool accepted;  /* whether any run was. If none, the times say nothing of a right solution's */
} Times;

void times_add(Times *times, const Grade *grade);

/* Gives the problem the limit that follows from those times, if any, and keeps them for later commands. */
void time_limit_set(Problem *problem, Times times);
