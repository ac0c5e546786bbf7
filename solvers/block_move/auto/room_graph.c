#include "solvers/block_move/auto/room_graph.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "solvers/block_move/masks.h"
#include "solvers/pages.h"
#include "solvers/simd.h"

enum { SPARE_DOORS = 4 }; /* one that is never used, the entrance, and two at the goal */
enum { EDGES_PER_CORNER = 32, WALLS_PER_CELL = 16 }; /* that cost the same */

typedef struct {
    Span span;
    Exit ring; /* its first exit, or 0 */
    bool tall;
} Room;

/* The rooms that one row passes through, from the left. */
typedef struct {
    Room *rooms, *end;
} RoomRow;

/* This row, and those after it that are the same. */
static size_t rows_alike(const Board *board, size_t row)
{
    size_t end = row + 1;
    while (end < board->rows &&
           memcmp(board_row(board, row), board_row(board, end), board->stride * sizeof(uint64_t)) == 0)
        end++;
    return end - row;
}

/* A corner is where a row starts or stops to differ from the row above. Returns SIZE_MAX as soon as there are
 * too many for the free cells. An edge of a run counts a little too, since each row's runs are looked at, and
 * so does a wall, which the search that would follow must clear memory for.
 *
 * `heights` gets the number of rows in each run of like ones.
 *
 *   row above   ..111...
 *   this row    ..11111.
 *   changed     .....11.
 *   corners     .....1.1   changed ^ changed << 1
 */
ALWAYS_INLINE size_t count_corners(const Board *board, size_t cells_per_corner, uint16_t *heights)
{
    size_t corners = 0, edges = 0, walls = 0;
    for (size_t row = 0, height; row < board->rows; row += height) {
        const uint64_t *here = board_row(board, row), *above = row ? here - board->stride : here;
        height = rows_alike(board, row);
        *heights++ = (uint16_t)height;
        for (uint64_t word = 0, before = 0; word < board->stride; word++) {
            uint64_t changed = here[word] ^ above[word];
            corners += (size_t)__builtin_popcountll(changed ^ (changed << 1 | before));
            edges += (size_t)__builtin_popcountll(here[word] ^ here[word] << 1);
            walls += height * (size_t)__builtin_popcountll(here[word]);
            before = changed >> 63;
        }
        size_t cells = board->rows * board->cols - walls + walls / WALLS_PER_CELL;
        if ((corners + edges / EDGES_PER_CORNER) * cells_per_corner > cells)
            return SIZE_MAX;
    }
    return corners;
}

ALWAYS_INLINE uint16_t first_x(size_t word, uint64_t cells)
{
    return (uint16_t)(2 * (word * 64 + (size_t)__builtin_ctzll(cells)));
}

/* Each run of free cells is a room.
 *
 *   cells    11..111.
 *   starts   1...1...
 *   stops    ..1....1   rooms from x = 0 to 2, and from 8 to 12
 */
ALWAYS_INLINE void find_rooms(Board board, size_t row, bool tall, RoomRow *found)
{
    Room *started = found->rooms, *stopped = started;
    for (uint64_t word = 0, before = 0; word <= board.stride; word++) {
        uint64_t cells = row_word(&board, row, word).free, left = cells << 1 | before;
        before = cells >> 63;
        if (cells == left)
            continue;
        for (uint64_t starts = cells & ~left; starts; starts &= starts - 1)
            *started++ = (Room){.span.left = first_x(word, starts), .tall = tall};
        for (uint64_t stops = left & ~cells; stops; stops &= stops - 1)
            stopped++->span.right = (uint16_t)(first_x(word, stops) - 2);
    }
    found->end = stopped;
}

static inline void add_exit(Door *doors, Room *room, Exit exit)
{
    room->ring = room->ring ? room->ring : exit;
    doors[exit / 2].tall[exit % 2] = room->tall;
    doors[exit / 2].next[exit % 2] = next_exit(doors, room->ring);
    doors[room->ring / 2].next[room->ring % 2] = exit;
}

static inline Exit add_door(RoomGraph *graph, Span span, size_t row, Room *above, Room *below)
{
    uint32_t door = graph->count++;
    graph->doors[door] = (Door){.span = span, .row = (uint16_t)row};
    add_exit(graph->doors, above, 2 * door + BOTTOM);
    add_exit(graph->doors, below, 2 * door + TOP);
    return 2 * door + BOTTOM;
}

static void make_tall(Door *doors, Room *room)
{
    for (Exit exit = room->ring; exit && !doors[exit / 2].tall[TOP]; exit = next_exit(doors, exit))
        doors[exit / 2].tall[TOP] = true;
    room->tall = true;
}

ALWAYS_INLINE void join_rows(RoomGraph *graph, size_t row, RoomRow upper, RoomRow lower)
{
    for (Room *above = upper.rooms, *below = lower.rooms; above < upper.end && below < lower.end;) {
        Span a = above->span, b = below->span;
        Span shared = {.left = MAX(a.left, b.left), .right = MIN(a.right, b.right)};
        if (memcmp(&a, &b, sizeof a) == 0) {
            if (!above->tall)
                make_tall(graph->doors, above);
            *below = *above;
        } else if (shared.left <= shared.right) {
            add_door(graph, shared, row, above, below);
        }
        above += a.right <= b.right;
        below += b.right <= a.right;
    }
}

static size_t most_rooms(const Board *board)
{
    return board->cols / 2 + 1;
}

/* `block` has space for the rooms of two rows. */
ALWAYS_INLINE void add_doors(RoomGraph *graph, const Board *board, const uint16_t *heights, Room *block)
{
    RoomRow upper = {.rooms = block, .end = block}, lower = {.rooms = block + most_rooms(board)};
    for (size_t row = 0; row < board->rows; row += *heights++) {
        find_rooms(*board, row, *heights > 1, &lower);
        join_rows(graph, row, upper, lower);
        if (row == 0 && masks_at(board, 0, 0).flat & 1)
            graph->entrance = add_door(graph, (Span){.left = 1, .right = 1}, 0, &(Room){0}, lower.rooms);
        RoomRow spare = upper;
        upper = lower;
        lower = spare;
    }
    if (!board_marked(board, board->rows - 1, board->cols - 1)) {
        Room *last = upper.end - 1;
        for (int x = MAX(last->span.left, last->span.right - 1); x <= last->span.right; x++)
            add_door(graph, (Span){.left = (uint16_t)x, .right = (uint16_t)x}, board->rows, last, &(Room){0});
    }
}

ALWAYS_INLINE bool build(RoomGraph *graph, const Board *board, size_t cells_per_corner, uint16_t *heights)
{
    size_t corners = count_corners(board, cells_per_corner, heights);
    if (corners == SIZE_MAX)
        return false;
    graph->bytes = (corners + SPARE_DOORS) * sizeof(Door) + 2 * most_rooms(board) * sizeof(Room);
    if (!(graph->doors = pages_new(graph->bytes)))
        return false;
    add_doors(graph, board, heights, (Room *)(graph->doors + corners + SPARE_DOORS));
    return true;
}

TARGET_AVX2 static bool build_avx2(RoomGraph *graph, const Board *board, size_t cells_per_corner,
                                   uint16_t *heights)
{
    return build(graph, board, cells_per_corner, heights);
}

bool room_graph_init(RoomGraph *graph, const Board *board, size_t cells_per_corner)
{
    *graph = (RoomGraph){.count = 1};
    uint16_t *heights = malloc(board->rows * sizeof *heights);
    bool built = heights && (simd_level() >= SIMD_AVX2 ? build_avx2(graph, board, cells_per_corner, heights)
                                                       : build(graph, board, cells_per_corner, heights));
    free(heights);
    return built;
}

void room_graph_clear(RoomGraph *graph)
{
    pages_free(graph->doors, graph->bytes);
}
