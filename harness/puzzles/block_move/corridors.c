/* The families that are corridors through a lattice of rooms. */
#include "harness/puzzles/block_move/block_move.h"
#include "harness/puzzles/block_move/lattice.h"

static void add_door(const Lattice *lattice, Room room, Heading wall, Rng *rng)
{
    size_t length = MIN(lattice->width, wall == RIGHT ? lattice->board->rows : lattice->board->cols);
    if (lattice_has(lattice, room_beside(room, wall)))
        lattice_door(lattice, room, wall, rng_below(rng, length + 1 - DOOR), DOOR);
}

/* Square rooms with a door somewhere in every wall, like a floor of a building. */
void draw_rooms(Board *board, unsigned side, Rng *rng)
{
    Lattice lattice = lattice_draw(board, side);
    for (Room room = {0}; room.row < lattice.rows; room.row++)
        for (room.col = 0; room.col < lattice.cols; room.col++) {
            add_door(&lattice, room, RIGHT, rng);
            add_door(&lattice, room, DOWN, rng);
        }
}

enum { UNDUG = 0, DUG = HEADINGS }; /* a dug room holds DUG plus the heading that leads back */

/* A perfect maze, dug depth first: one long, winding route and a narrow frontier. The robot cannot turn in a
 * corridor one cell wide, so maze:1 seldom has a route. */
void draw_maze(Board *board, unsigned width, Rng *rng)
{
    Lattice lattice = lattice_draw(board, width);
    g_autofree uint8_t *rooms = g_malloc0(lattice.rows * lattice.cols);
    rooms[0] = DUG;
    Room room = {0};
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

/* One corridor, two cells wide, that doubles back at each edge: about the longest route that a board holds.
 * Along the columns it also runs against the layout of memory. */
void draw_serpentine(Board *board, unsigned columns, Rng *rng)
{
    (void)rng;
    Lattice lattice = lattice_draw(board, 2);
    Heading along = columns ? DOWN : RIGHT, across = columns ? RIGHT : DOWN;
    for (Room room = {0}; room.row < lattice.rows; room.row++)
        for (room.col = 0; room.col < lattice.cols; room.col++) {
            if (lattice_has(&lattice, room_beside(room, along)))
                lattice_join(&lattice, room, along);
            size_t line = columns ? room.col : room.row;
            bool line_ends = !lattice_has(&lattice, room_beside(room, heading_turned(along, line % 2 * 2)));
            if (line_ends && lattice_has(&lattice, room_beside(room, across)))
                lattice_join(&lattice, room, across);
        }
}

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
            *digger = (Digger){.owner = digger->owner, .room = next, .heading = heading};
            return true;
        }
    }
    return false;
}

/* A corridor, two cells wide, that winds in from the start and out again to the goal. Two diggers set out
 * from those corners, turn right whenever they must, and meet in the middle. */
void draw_spiral(Board *board, unsigned number, Rng *rng)
{
    (void)number, (void)rng;
    Lattice lattice = lattice_draw(board, 2);
    g_autofree uint8_t *owners = g_malloc0(lattice.rows * lattice.cols);
    Room last = {.row = lattice.rows - 1, .col = lattice.cols - 1};
    Digger inward = {.owner = INWARD, .heading = RIGHT},
           outward = {.owner = OUTWARD, .room = last, .heading = LEFT};
    owners[lattice_index(&lattice, inward.room)] = INWARD;
    owners[lattice_index(&lattice, outward.room)] = OUTWARD;
    while (dig(&lattice, owners, &inward, NOBODY))
        dig(&lattice, owners, &outward, NOBODY);
    dig(&lattice, owners, &inward, OUTWARD);
}
