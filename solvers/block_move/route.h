/* A shortest route, in half a byte a cell however long it is. */
#pragma once

#include "solvers/block_move/pose.h"

typedef struct {
    const Board *board; /* borrowed */
    int64_t moves;      /* -1 if there is no route */
    uint8_t residues[];
} Route;

/* NULL when memory runs out. Release it with free(). */
Route *route_find(const Board *board);

/* A place on the route. for (Walk w = walk_start(r); w.moves <= r->moves; walk_on(&w)) visits every pose. */
typedef struct {
    const Route *route;
    Pose pose, before;
    int64_t moves; /* made so far */
} Walk;

Walk walk_start(const Route *route);
void walk_on(Walk *walk);

/* One turn, or slides in one direction. */
typedef struct {
    Pose from, to;
    int64_t moves;
    int turn;   /* 1 clockwise, -1 anticlockwise, 0 for slides */
    Cell pivot; /* of a turn */
    Cell step;  /* of a slide */
} Leg;

/* Walks the next leg. False at the route's end. */
bool walk_leg(Walk *walk, Leg *leg);
