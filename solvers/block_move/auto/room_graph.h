/* The free cells of a board as rectangular rooms, joined by doors.
 *
 * A room is a run of free cells in a row, and the same run in as many rows below as have it. A door is the
 * columns that two rooms share where one ends and the other begins. So doors lie only in the top and bottom
 * of a room, and there are no more of them than the walls have corners, whatever the board's area. */
#pragma once

#include "solvers/board.h"

/* From one x to another, both included. An x is where the robot's middle is along a row, in half cells:
 *
 *   column   0   1   2   3
 *   x        0 1 2 3 4 5 6   even for an upright robot, odd for a flat one
 */
typedef struct {
    uint16_t left, right;
} Span;

enum { TOP, BOTTOM }; /* the sides of a room */

/* A door as one of its rooms has it: twice the door's index, plus the side of the room that it is in. So
 * exit 6 is door 3 in the top of the lower room, and 6 ^ 1 is the same door in the bottom of the upper. */
typedef uint32_t Exit;

/* The arrays go by side. A room is nothing but the ring of its exits, in reverse reading order. */
typedef struct {
    Span span;
    uint16_t row; /* the one below */
    bool tall[2]; /* the room has more than one row */
    Exit next[2];
    uint32_t best; /* for the search; 0 at first */
} Door;

/* Doors of a single x lead in from row -1 to the starting pose, and out from each that covers the goal. */
typedef struct {
    Door *doors;
    uint32_t count;
    Exit entrance; /* 0, which is no door's, if the robot starts on a wall */
    size_t bytes;
} RoomGraph;

/* False if the walls have a corner for fewer free cells than that, or memory runs out. Clear it in either
 * case. */
bool room_graph_init(RoomGraph *graph, const Board *board, size_t cells_per_corner);
void room_graph_clear(RoomGraph *graph);

static inline Exit next_exit(const Door *doors, Exit exit)
{
    return doors[exit / 2].next[exit % 2];
}
