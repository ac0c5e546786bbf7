/* Two searches from opposite ends, on two cores, that never wait for each other.
 *
 * A maze has a million levels of a few poses each, far too many for two threads to meet after each. So the
 * search from the goal only posts its frontier now and then: poses, with their distances to the goal. Every
 * route crosses that frontier, so the search from the start can take it as its target in place of the goal,
 * provided that it has not already passed any of it. When it has, the last target that it took is close by.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { SEARCHING, ANSWERED, OUT_OF_MEMORY } Progress;

/* A frontier, in one block for free(). Only searches of the kind that made it know what is inside. */
typedef struct Front Front;

/* The first member of each kind of search. */
typedef struct Search {
    /* Does about `budget` units of work, each some tens of nanoseconds. */
    Progress (*advance)(struct Search *search, size_t budget);
    /* A copy of the frontier. NULL if there is no memory, or if too little has changed to be worth one. */
    Front *(*post)(struct Search *search);
    /* Takes the front, and aims at it from now on unless some of it has been passed. Says which. */
    bool (*aim)(struct Search *search, Front *front);
    int64_t answer;
} Search;

/* Runs `out` to its end, helped by `back` on a second thread unless that is NULL. The answer is in `out`.
 * It stops early, still SEARCHING, if `give_up` is not NULL and says so. */
Progress race(Search *out, Search *back, size_t budget, bool (*give_up)(const Search *out));
