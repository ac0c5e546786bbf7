/* A perfect maze, dug depth first: one long, winding route and a narrow frontier. The robot cannot turn in a
 * corridor one cell wide, so maze:1 seldom has a route. */
#include "bench/families/lattice.h"

enum { UNDUG = 0, DUG = HEADINGS }; /* a dug room holds DUG plus the heading that leads back */

static void draw(Board *board, unsigned width, Rng *rng)
{
    Lattice lattice = lattice_draw(board, width);
    g_autofree uint8_t *rooms = g_malloc0(lattice.rows * lattice.cols);
    rooms[0] = DUG;
    Room room = {0, 0};
    for (size_t undug = lattice.rows * lattice.cols - 1; undug;) {
        Heading choices[HEADINGS];
        size_t count = 0;
        for (Heading heading = RIGHT; heading < HEADINGS; heading++) {
            Room next = room_beside(room, heading);
            if (lattice_has(&lattice, next) && rooms[lattice_index(&lattice, next)] == UNDUG)
                choices[count++] = heading;
        }
        if (!count) {
            room = room_beside(room, rooms[lattice_index(&lattice, room)] - DUG);
            continue;
        }
        Heading heading = choices[rng_below(rng, count)];
        lattice_join(&lattice, room, heading);
        room = room_beside(room, heading);
        rooms[lattice_index(&lattice, room)] = DUG + heading_turned(heading, 2);
        undug--;
    }
}

const Family family_maze = {
    .name = "maze",
    .about = "a maze with one route; the number is the corridors' width",
    .puzzle = &block_move,
    .least = 1,
    .usual = 2,
    .most = BOARD_MAX_SIDE,
    .draw = draw,
};
