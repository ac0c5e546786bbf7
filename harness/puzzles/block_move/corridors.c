/* The families that are corridors through a lattice: square rooms, parted by walls one cell thick. The last
 * room of each row and column also takes the cells that are left over. */
#include "harness/puzzles/block_move/block_move.h"

typedef enum { RIGHT, DOWN, LEFT, UP, HEADINGS } Heading; /* clockwise */

typedef struct {
    size_t row, col;
} Room;

typedef struct {
    Board *board;
    size_t width;      /* of a room, in cells */
    size_t rows, cols; /* in rooms */
} Lattice;

static Heading heading_turned(Heading heading, unsigned right_turns)
{
    return (heading + right_turns) % HEADINGS;
}

/* A step off the top or the left wraps round to a room that no lattice has. */
static Room room_beside(Room room, Heading heading)
{
    return (Room){.row = room.row + (heading == DOWN) - (heading == UP),
                  .col = room.col + (heading == RIGHT) - (heading == LEFT)};
}

static bool lattice_has(const Lattice *lattice, Room room)
{
    return room.row < lattice->rows && room.col < lattice->cols;
}

static size_t lattice_index(const Lattice *lattice, Room room)
{
    return room.row * lattice->cols + room.col;
}

/* Draws every wall. */
static Lattice lattice_draw(Board *board, size_t width)
{
    size_t pitch = width + 1;
    Lattice lattice = {.board = board,
                       .width = width,
                       .rows = MAX(1, (board->rows + 1) / pitch),
                       .cols = MAX(1, (board->cols + 1) / pitch)};
    for (size_t col = 1; col < lattice.cols; col++)
        board_set(board, 0, col * pitch - 1, true);
    for (size_t row = 1; row < board->rows; row++)
        memcpy(board_row(board, row), board_row(board, 0), board->stride * sizeof *board->words);
    for (size_t row = 1; row < lattice.rows; row++)
        board_fill(board, row * pitch - 1, 0, 1, board->cols, true);
    return lattice;
}

/* Opens `span` cells of a room's right or lower wall, `offset` cells along it. */
static void lattice_door(const Lattice *lattice, Room room, Heading side, size_t offset, size_t span)
{
    size_t top = room.row * (lattice->width + 1), left = room.col * (lattice->width + 1);
    if (side == RIGHT)
        board_fill(lattice->board, top + offset, left + lattice->width, span, 1, false);
    else
        board_fill(lattice->board, top + lattice->width, left + offset, 1, span, false);
}

/* Opens the whole wall between a room and its neighbour. */
static void lattice_join(const Lattice *lattice, Room room, Heading heading)
{
    if (heading == LEFT || heading == UP) {
        room = room_beside(room, heading);
        heading = heading_turned(heading, 2);
    }
    bool last = heading == RIGHT ? room.row + 1 == lattice->rows : room.col + 1 == lattice->cols;
    lattice_door(lattice, room, heading, 0, last ? 2 * lattice->width : lattice->width);
}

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
void draw_serpentine(Board *board, unsigned columns, G_GNUC_UNUSED Rng *rng)
{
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
void draw_spiral(Board *board, G_GNUC_UNUSED unsigned number, G_GNUC_UNUSED Rng *rng)
{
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
