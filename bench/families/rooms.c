/* Square rooms with a door somewhere in every wall, like a floor of a building. */
#include "bench/families/lattice.h"

enum { DOOR = 2 };

static void add_door(const Lattice *lattice, Room room, Heading wall, Rng *rng)
{
    size_t length = MIN(lattice->width, wall == RIGHT ? lattice->board->rows : lattice->board->cols);
    if (lattice_has(lattice, room_beside(room, wall)))
        lattice_door(lattice, room, wall, rng_below(rng, length + 1 - DOOR), DOOR);
}

static void draw(Board *board, unsigned side, Rng *rng)
{
    Lattice lattice = lattice_draw(board, side);
    for (Room room = {0, 0}; room.row < lattice.rows; room.row++)
        for (room.col = 0; room.col < lattice.cols; room.col++) {
            add_door(&lattice, room, RIGHT, rng);
            add_door(&lattice, room, DOWN, rng);
        }
}

const Family family_rooms = {
    .name = "rooms",
    .about = "rooms with a door in every wall; the number is their side",
    .puzzle = &block_move,
    .least = DOOR,
    .usual = 16,
    .most = BOARD_MAX_SIDE,
    .draw = draw,
};
