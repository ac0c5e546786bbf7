#include "solvers/block_move/tour.h"

#include <sys/param.h>

#include "solvers/block_move/arrivals.h"
#include "solvers/block_move/detour.h"
#include "solvers/simd.h"

enum { STEPS_PER_CORNER = 4 };

typedef struct {
    Door *doors;
    Arrivals waiting;
    size_t steps_left; /* from a door to another */
    size_t most_waiting;
} Tour;

static bool within_means(const Tour *tour)
{
    return tour->steps_left && tour->waiting.count < tour->most_waiting;
}

/* The less detour it would take to go on to the board's left edge, the higher. */
static uint32_t merit(Arrival arrival)
{
    return UINT32_MAX - arrival.detour - arrival.place;
}

static int nearest(int place, Span span)
{
    return MIN(MAX(place, span.left), span.right);
}

static bool fits_flat(Span span)
{
    return (span.left | 1) <= span.right;
}

static int nearest_flat(int place, Span span)
{
    return MIN(MAX(place, span.left | 1), (span.right - 1) | 1);
}

/* Takes an arrival from one door of a room to another, if it can get there. Each half cell up or left is a
 * detour of 1.
 *
 * The robot can go any way in a room of two rows or more. In the row next to a door it can only lie flat,
 * which takes two doors that are wide enough. That is the only way along a room of one row, and between two
 * doors in one side it saves going further in, unless the robot must first step back to lie down. */
ALWAYS_INLINE bool walk(const Door *doors, Exit entry, Exit exit, Arrival *at)
{
    const Door *in = &doors[entry / 2], *out = &doors[exit / 2];
    bool across = entry % 2 != exit % 2, wide = fits_flat(in->span) && fits_flat(out->span);
    int start = (int)at->place, end = nearest(start, out->span), via = nearest(end, in->span);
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
    at->place = (uint32_t)end;
    return true;
}

ALWAYS_INLINE void cross_room(Tour *tour, Arrival from, Exit entry)
{
    for (Exit exit = entry; (exit = next_exit(tour->doors, exit)) != entry && within_means(tour);) {
        Arrival to = from;
        if (walk(tour->doors, entry, exit, &to) && merit(to) > tour->doors[exit / 2].best)
            arrivals_add(&tour->waiting, to);
        tour->steps_left--;
    }
}

/* The least detour to a door above that row, or -1. */
static int64_t reach(Tour *tour, size_t row)
{
    while (tour->waiting.count && within_means(tour)) {
        Arrival at = arrivals_take(&tour->waiting);
        Door *door = &tour->doors[at.exit / 2];
        if (merit(at) <= door->best)
            continue;
        door->best = merit(at);
        if (door->row == row)
            return at.detour;
        /* Where a room has no space to turn in, its door may have. */
        if (!door->tall[at.exit % 2])
            cross_room(tour, at, at.exit);
        cross_room(tour, at, at.exit ^ 1);
    }
    return -1;
}

bool tour(const Board *board, size_t most_corners, int64_t *moves)
{
    Floorplan plan;
    Tour search = {.steps_left = STEPS_PER_CORNER * most_corners + 1, .most_waiting = most_corners + 1};
    bool answered = floorplan_init(&plan, board, most_corners) &&
                    arrivals_init(&search.waiting, search.most_waiting, 2 * (board->rows + board->cols));
    if (answered) {
        search.doors = plan.doors;
        if (plan.entrance)
            arrivals_add(&search.waiting, (Arrival){0, plan.entrance, 1});
        int64_t detour = reach(&search, board->rows);
        answered = detour >= 0 || within_means(&search);
        if (answered)
            *moves = moves_with(board, detour);
    }
    arrivals_clear(&search.waiting);
    floorplan_clear(&plan);
    return answered;
}
