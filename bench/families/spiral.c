/* A corridor, two cells wide, that winds in from the start and out again to the goal. Two diggers set out
 * from those corners, turn right whenever they must, and meet in the middle. */
#include "bench/families/lattice.h"

typedef enum { NOBODY, INWARD, OUTWARD } Owner;

typedef struct {
    Owner owner;
    Room room;
    Heading heading;
} Digger;

/* Digs ahead, to the right or to the left, into the first room that is `wanted`'s. False if none is. */
static bool dig(const Lattice *lattice, uint8_t *owners, Digger *digger, Owner wanted)
{
    static const unsigned turns[] = {0, 1, 3};
    for (size_t i = 0; i < G_N_ELEMENTS(turns); i++) {
        Heading heading = heading_turned(digger->heading, turns[i]);
        Room next = room_beside(digger->room, heading);
        if (lattice_has(lattice, next) && owners[lattice_index(lattice, next)] == wanted) {
            lattice_join(lattice, digger->room, heading);
            owners[lattice_index(lattice, next)] = digger->owner;
            *digger = (Digger){digger->owner, next, heading};
            return true;
        }
    }
    return false;
}

static void draw(Board *board, unsigned number, Rng *rng)
{
    (void)number, (void)rng;
    Lattice lattice = lattice_draw(board, 2);
    g_autofree uint8_t *owners = g_malloc0(lattice.rows * lattice.cols);
    Digger inward = {INWARD, {0, 0}, RIGHT}, outward = {OUTWARD, {lattice.rows - 1, lattice.cols - 1}, LEFT};
    owners[lattice_index(&lattice, inward.room)] = INWARD;
    owners[lattice_index(&lattice, outward.room)] = OUTWARD;
    while (dig(&lattice, owners, &inward, NOBODY))
        dig(&lattice, owners, &outward, NOBODY);
    dig(&lattice, owners, &inward, OUTWARD);
}

const Family family_spiral = {
    .name = "spiral",
    .about = "one corridor that winds in to the middle and out again",
    .puzzle = &block_move,
    .draw = draw,
};
