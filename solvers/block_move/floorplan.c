#include "solvers/block_move/floorplan.h"

#include <string.h>
#include <sys/param.h>

#include "solvers/block_move/masks.h"
#include "solvers/pages.h"

enum { SPARE_DOORS = 4 }; /* one that is never used, the entrance, and two at the goal */

typedef struct {
    Span span;
    Exit ring; /* its first exit, or 0 */
    bool tall;
} Room;

/* The rooms that one row passes through, from the left. */
typedef struct {
    Room *rooms, *end;
} Storey;

/* This row, and those after it that are the same. */
static size_t rows_alike(const Board *board, size_t row)
{
    size_t end = row + 1;
    while (end < board->rows &&
           memcmp(board_row(board, row), board_row(board, end), board->stride * sizeof(uint64_t)) == 0)
        end++;
    return end - row;
}

/* A corner is where a row starts or stops to differ from the row above. Stops counting past `most`. */
static size_t count_corners(const Board *board, size_t most)
{
    size_t corners = 0;
    for (size_t row = rows_alike(board, 0); row < board->rows && corners <= most;
         row += rows_alike(board, row))
        for (uint64_t word = 0, before = 0; word < board->stride; word++) {
            uint64_t changed = board_row(board, row)[word] ^ board_row(board, row - 1)[word];
            corners += (size_t)__builtin_popcountll(changed ^ (changed << 1 | before));
            before = changed >> 63;
        }
    return corners;
}

static void find_rooms(const Board *board, size_t row, bool tall, Storey *storey)
{
    uint16_t edges[BOARD_MAX_SIDE + 1], *end = edges;
    for (uint64_t word = 0, before = 0; word <= board->stride; word++) {
        uint64_t cells = free_at(board, row, word);
        for (uint64_t bits = cells ^ (cells << 1 | before); bits; bits &= bits - 1)
            *end++ = (uint16_t)(word * 64 + (size_t)__builtin_ctzll(bits));
        before = cells >> 63;
    }
    Room *room = storey->rooms;
    for (const uint16_t *edge = edges; edge + 1 < end; edge += 2)
        *room++ = (Room){{(uint16_t)(2 * edge[0]), (uint16_t)(2 * edge[1] - 2)}, .tall = tall};
    storey->end = room;
}

static inline void add_exit(Door *doors, Room *room, Exit exit)
{
    room->ring = room->ring ? room->ring : exit;
    doors[exit / 2].tall[exit % 2] = room->tall;
    doors[exit / 2].next[exit % 2] = next_exit(doors, room->ring);
    doors[room->ring / 2].next[room->ring % 2] = exit;
}

static inline Exit add_door(Floorplan *plan, Span span, size_t row, Room *above, Room *below)
{
    uint32_t door = plan->count++;
    plan->doors[door] = (Door){span, (uint16_t)row};
    add_exit(plan->doors, above, 2 * door + BOTTOM);
    add_exit(plan->doors, below, 2 * door + TOP);
    return 2 * door + BOTTOM;
}

static void extend(Door *doors, Room *room)
{
    for (Exit exit = room->ring; exit && !doors[exit / 2].tall[TOP]; exit = next_exit(doors, exit))
        doors[exit / 2].tall[TOP] = true;
    room->tall = true;
}

static void join(Floorplan *plan, size_t row, Storey upper, Storey lower)
{
    for (Room *above = upper.rooms, *below = lower.rooms; above < upper.end && below < lower.end;) {
        Span a = above->span, b = below->span, shared = {MAX(a.left, b.left), MIN(a.right, b.right)};
        if (memcmp(&a, &b, sizeof a) == 0) {
            if (!above->tall)
                extend(plan->doors, above);
            *below = *above;
        } else if (shared.left <= shared.right) {
            add_door(plan, shared, row, above, below);
        }
        above += a.right <= b.right;
        below += b.right <= a.right;
    }
}

bool floorplan_init(Floorplan *plan, const Board *board, size_t most_corners)
{
    size_t corners = count_corners(board, most_corners), rooms = board->cols / 2 + 1;
    *plan =
        (Floorplan){.count = 1, .bytes = (corners + SPARE_DOORS) * sizeof(Door) + 2 * rooms * sizeof(Room)};
    if (corners > most_corners || !(plan->doors = pages_new(plan->bytes)))
        return false;
    Room *block = (Room *)(plan->doors + corners + SPARE_DOORS);
    Storey upper = {block, block}, lower = {block + rooms};
    for (size_t row = 0, height; row < board->rows; row += height) {
        height = rows_alike(board, row);
        find_rooms(board, row, height > 1, &lower);
        join(plan, row, upper, lower);
        if (row == 0 && flat_at(board, 0, 0) & 1)
            plan->entrance = add_door(plan, (Span){1, 1}, 0, &(Room){0}, lower.rooms);
        Storey spare = upper;
        upper = lower;
        lower = spare;
    }
    if (!board_marked(board, board->rows - 1, board->cols - 1)) {
        Room *last = upper.end - 1;
        for (int place = MAX(last->span.left, last->span.right - 1); place <= last->span.right; place++)
            add_door(plan, (Span){(uint16_t)place, (uint16_t)place}, board->rows, last, &(Room){0});
    }
    return true;
}

void floorplan_clear(Floorplan *plan)
{
    pages_free(plan->doors, plan->bytes);
}
