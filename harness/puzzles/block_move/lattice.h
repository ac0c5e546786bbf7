/* A board cut into square rooms by walls one cell thick, which a family then opens into corridors.
 * The last room of each row and column also takes the cells that are left over. */
#pragma once

#include "harness/puzzles/board/family.h"

enum { DOOR = 2 }; /* cells: wide enough to pass either way round */

typedef enum { RIGHT, DOWN, LEFT, UP, HEADINGS } Heading; /* clockwise */

typedef struct {
    size_t row, col;
} Room;

typedef struct {
    Board *board;
    size_t width;      /* of a room, in cells */
    size_t rows, cols; /* in rooms */
} Lattice;

/* Draws every wall. */
Lattice lattice_draw(Board *board, size_t width);

/* Opens `span` cells of a room's right or lower wall, `offset` cells along it. */
void lattice_door(const Lattice *lattice, Room room, Heading side, size_t offset, size_t span);

/* Opens the whole wall between a room and its neighbour. */
void lattice_join(const Lattice *lattice, Room room, Heading heading);

static inline Heading heading_turned(Heading heading, unsigned right_turns)
{
    return (heading + right_turns) % HEADINGS;
}

/* A step off the top or the left wraps round to a room that no lattice has. */
static inline Room room_beside(Room room, Heading heading)
{
    return (Room){.row = room.row + (heading == DOWN) - (heading == UP),
                  .col = room.col + (heading == RIGHT) - (heading == LEFT)};
}

static inline bool lattice_has(const Lattice *lattice, Room room)
{
    return room.row < lattice->rows && room.col < lattice->cols;
}

static inline size_t lattice_index(const Lattice *lattice, Room room)
{
    return room.row * lattice->cols + room.col;
}
