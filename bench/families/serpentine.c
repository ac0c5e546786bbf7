/* One corridor, two cells wide, that doubles back at each edge: about the longest route that a board holds.
 * Along the columns it also runs against the layout of memory. */
#include "bench/families/lattice.h"

static void draw(Board *board, unsigned columns, Rng *rng)
{
    (void)rng;
    Lattice lattice = lattice_draw(board, 2);
    Heading along = columns ? DOWN : RIGHT, across = columns ? RIGHT : DOWN;
    for (Room room = {0, 0}; room.row < lattice.rows; room.row++)
        for (room.col = 0; room.col < lattice.cols; room.col++) {
            if (lattice_has(&lattice, room_beside(room, along)))
                lattice_join(&lattice, room, along);
            size_t lane = columns ? room.col : room.row;
            bool lane_ends = !lattice_has(&lattice, room_beside(room, heading_turned(along, lane % 2 * 2)));
            if (lane_ends && lattice_has(&lattice, room_beside(room, across)))
                lattice_join(&lattice, room, across);
        }
}

const Family family_serpentine = {
    .name = "serpentine",
    .about = "one corridor that doubles back, along rows or columns",
    .puzzle = &block_move,
    .words = {"rows", "columns"},
    .draw = draw,
};
