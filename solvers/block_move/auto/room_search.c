#include "solvers/block_move/auto/room_search.h"

#include <sys/param.h>

#include "solvers/block_move/auto/bucket_queue.h"
#include "solvers/block_move/detour_search.h"
#include "solvers/simd.h"

/* A step is from a door to another. A room with many doors can take their square, so a search must earn its
 * steps by reaching new doors, and one that does not is over long before it has seen them all. */
enum { FIRST_STEPS = 1024, DOORS_PER_FIRST_STEP = 4, STEPS_PER_NEW_DOOR = 8 };
enum { SPARE_ARRIVALS = 64 }; /* that may wait, beyond one a door */

typedef struct {
    Door *doors;
    BucketQueue waiting;
    size_t steps_left;
    size_t most_waiting;
} Search;

static bool within_budget(const Search *search)
{
    return search->steps_left && search->waiting.count < search->most_waiting;
}

/* The less detour it would take to go on to the board's left edge, the higher. */
static uint32_t rank(Arrival arrival)
{
    return UINT32_MAX - arrival.detour - arrival.x;
}

static int nearest(int x, Span span)
{
    return MIN(MAX(x, span.left), span.right);
}

/* A flat robot needs an odd x.
 *
 *   span                2 3 4 5 6
 *   left | 1              3         the first
 *   (right - 1) | 1           5     the last
 */
static bool fits_flat(Span span)
{
    return (span.left | 1) <= span.right;
}

static int nearest_flat(int x, Span span)
{
    return MIN(MAX(x, span.left | 1), (span.right - 1) | 1);
}

/* Takes an arrival from one door of a room to another, if it can get there. Each half cell up or left is a
 * detour of 1.
 *
 * The robot can go any way in a room of two rows or more. In the row next to a door it can only lie flat,
 * which takes two doors that are wide enough. That is the only way along a room of one row, and between two
 * doors in one side it saves going further in, unless the robot must first step back to lie down. */
ALWAYS_INLINE bool door_to_door(const Door *doors, Exit entry, Exit exit, Arrival *at)
{
    const Door *in = &doors[entry / 2], *out = &doors[exit / 2];
    bool across = entry % 2 != exit % 2, wide = fits_flat(in->span) && fits_flat(out->span);
    int start = (int)at->x, end = nearest(start, out->span), via = nearest(end, in->span);
    int climb = across ? 2 * MAX(in->row - out->row, 0) : 2;
    if (in->tall[entry % 2] ? !across && wide && via != start : via != end) {
        if (!wide)
            return false;
        via = nearest_flat(start, in->span);
        end = nearest_flat(via, out->span);
        climb -= !across;
    }
    at->detour += (uint32_t)(climb + MAX(start - via, 0) + MAX(via - end, 0));
    at->exit = exit;
    at->x = (uint32_t)end;
    return true;
}

ALWAYS_INLINE void cross_room(Search *search, Arrival from, Exit entry)
{
    for (Exit exit = entry; (exit = next_exit(search->doors, exit)) != entry && within_budget(search);) {
        Arrival to = from;
        if (door_to_door(search->doors, entry, exit, &to) && rank(to) > search->doors[exit / 2].best)
            bucket_queue_add(&search->waiting, to);
        search->steps_left--;
    }
}

/* The least detour to a door above that row, or -1. */
static int64_t detour_to_row(Search *search, size_t row)
{
    while (search->waiting.count && within_budget(search)) {
        Arrival at = bucket_queue_take(&search->waiting);
        Door *door = &search->doors[at.exit / 2];
        if (rank(at) <= door->best)
            continue;
        search->steps_left += door->best ? 0 : STEPS_PER_NEW_DOOR;
        door->best = rank(at);
        if (door->row == row)
            return at.detour;
        /* Where a room has no space to turn in, its door may have. */
        if (!door->tall[at.exit % 2])
            cross_room(search, at, at.exit);
        cross_room(search, at, at.exit ^ 1);
    }
    return -1;
}

bool search_rooms(const Board *board, size_t cells_per_corner, int64_t *moves)
{
    RoomGraph graph;
    bool answered = room_graph_init(&graph, board, cells_per_corner);
    Search search = {.steps_left = FIRST_STEPS + graph.count / DOORS_PER_FIRST_STEP,
                     .most_waiting = graph.count + SPARE_ARRIVALS};
    answered =
        answered && bucket_queue_init(&search.waiting, search.most_waiting, 2 * (board->rows + board->cols));
    if (answered) {
        search.doors = graph.doors;
        if (graph.entrance)
            bucket_queue_add(&search.waiting, (Arrival){.detour = 0, .exit = graph.entrance, .x = 1});
        int64_t detour = detour_to_row(&search, board->rows);
        answered = detour >= 0 || within_budget(&search);
        if (answered)
            *moves = moves_with(board, detour);
    }
    bucket_queue_clear(&search.waiting);
    room_graph_clear(&graph);
    return answered;
}
