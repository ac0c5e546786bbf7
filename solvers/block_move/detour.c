#include "solvers/block_move/detour.h"

#include <stdlib.h>
#include <string.h>

#include "solvers/block_move/detour_front.h"
#include "solvers/block_move/detour_moves.h"

static bool reserve(Entries *list, size_t more)
{
    if (list->count + more <= list->capacity)
        return true;
    size_t capacity = 2 * (list->count + more);
    Entry *entries = realloc(list->entries, capacity * sizeof *entries);
    if (entries)
        *list = (Entries){entries, list->count, capacity};
    return entries;
}

/* What the inner loop works on, apart from the search so that the compiler keeps it in registers. */
typedef struct {
    Tile *tiles;
    Entry *queue, *later[2]; /* the start of the one, the ends of the others */
    uint32_t head, tail;
} Cursor;

/* Adds places to this level, joining them to their tile's entry if it is still waiting. */
ALWAYS_INLINE void enqueue(Cursor *cursor, uint32_t index, Masks places)
{
    Tile *tile = &cursor->tiles[index];
    places = masks_common(places, tile->open);
    if (!masks_any(places))
        return;
    uint32_t slot = tile->queued_at;
    if (slot - cursor->head < cursor->tail - cursor->head && cursor->queue[slot].tile == index) {
        Masks *waiting = &cursor->queue[slot].places;
        waiting->flat |= places.flat;
        waiting->upright |= places.upright;
        waiting->square |= places.square;
    } else {
        tile->queued_at = cursor->tail;
        cursor->queue[cursor->tail++] = (Entry){places, index};
    }
}

/* Whether any place is left is a coin toss, so the entry is always written, and kept by arithmetic. */
ALWAYS_INLINE void postpone(Cursor *cursor, int level, uint32_t index, Masks places)
{
    places = masks_common(places, cursor->tiles[index].open);
    cursor->later[level]->places = places;
    cursor->later[level]->tile = index;
    cursor->later[level] += masks_any(places);
}

/* Whether the tile lies to the right of the diagonal from corner to corner. */
static bool above_diagonal(const Tiling *tiling, uint32_t index)
{
    return index % tiling->stride * tiling->board->rows > index / tiling->stride * tiling->board->cols;
}

/* Settles an entry's places and all that they reach in their tile, and passes on the steps out of them. */
ALWAYS_INLINE void visit(DetourSearch *search, Cursor *cursor, Entry entry, bool backward, bool diving)
{
    Tile *tile = &cursor->tiles[entry.tile];
    if (!tile->surrounded)
        tiling_surround(&search->tiling, entry.tile);
    Masks settled = spread(masks_common(entry.places, tile->open), tile->open, backward);
    tile->open = masks_without(tile->open, settled);
    search->poses +=
        (size_t)__builtin_popcountll(settled.flat) + (size_t)__builtin_popcountll(settled.upright);
    if (tile->target)
        front_meet(search, tile, settled);

    Steps steps = steps_from(settled, backward);
    uint32_t across = backward ? -1U : 1, along = backward ? -search->tiling.stride : search->tiling.stride;
    /* A dive takes the last entry first, and keeps to the diagonal. */
    bool across_last = diving && !above_diagonal(&search->tiling, entry.tile);
    if (!across_last)
        enqueue(cursor, entry.tile + across, steps.ahead_across);
    enqueue(cursor, entry.tile + along, steps.ahead_along);
    if (across_last)
        enqueue(cursor, entry.tile + across, steps.ahead_across);
    for (int level = 0; level < 2; level++) {
        postpone(cursor, level, entry.tile, steps.here[level]);
        postpone(cursor, level, entry.tile - across, steps.behind_across[level]);
        postpone(cursor, level, entry.tile - along, steps.behind_along[level]);
    }
}

/* No route that is still to be found can beat the best one. */
ALWAYS_INLINE bool is_proven(const DetourSearch *search)
{
    return search->best <= search->detour + search->target->detour;
}

static Progress conclude(DetourSearch *search)
{
    const Board *board = search->tiling.board;
    search->search.answer =
        search->best < INT64_MAX ? (int64_t)(board->rows + board->cols) - 3 + search->best : -1;
    return ANSWERED;
}

/* Makes room for `visits` visits, and for the levels that they may open. */
static bool make_room(DetourSearch *search, size_t visits)
{
    Entries *queue = &search->queue, *later = search->later;
    if (search->head > queue->count / 2 + visits) {
        queue->count -= search->head;
        memmove(queue->entries, queue->entries + search->head, queue->count * sizeof(Entry));
        search->head = 0;
        for (size_t i = 0; i < queue->count; i++)
            search->tiling.tiles[queue->entries[i].tile].queued_at = (uint32_t)i;
    }
    return reserve(queue, 5 * visits + later[0].count + later[1].count) &&
           reserve(&later[0], 3 * visits + 1) && reserve(&later[1], 3 * visits + 1);
}

/* Queues what is still open of the next level's entries. */
ALWAYS_INLINE void open_next_level(DetourSearch *search, Cursor *cursor)
{
    Entries spent = search->later[0];
    cursor->head = cursor->tail = 0;
    for (const Entry *entry = spent.entries; entry < cursor->later[0]; entry++)
        enqueue(cursor, entry->tile, entry->places);
    search->later[0] = search->later[1];
    search->later[1] = spent;
    cursor->later[0] = cursor->later[1];
    cursor->later[1] = spent.entries;
    search->detour++;
}

ALWAYS_INLINE Progress advance(DetourSearch *search, size_t budget, bool backward, bool diving)
{
    if (!make_room(search, budget))
        return OUT_OF_MEMORY;
    Entries *later = search->later;
    Cursor cursor = {search->tiling.tiles,
                     search->queue.entries,
                     {later[0].entries + later[0].count, later[1].entries + later[1].count},
                     (uint32_t)search->head,
                     (uint32_t)search->queue.count};
    search->visits += budget;
    while (budget) {
        if (is_proven(search))
            return conclude(search);
        if (cursor.head < cursor.tail) {
            visit(search, &cursor, cursor.queue[diving ? --cursor.tail : cursor.head++], backward, diving);
            budget--;
        } else if (cursor.later[0] > later[0].entries || cursor.later[1] > later[1].entries) {
            open_next_level(search, &cursor);
        } else {
            return conclude(search);
        }
    }
    search->head = cursor.head;
    search->queue.count = cursor.tail;
    for (int level = 0; level < 2; level++)
        later[level].count = (size_t)(cursor.later[level] - later[level].entries);
    return SEARCHING;
}

ALWAYS_INLINE Progress advance_any(Search *base, size_t budget)
{
    DetourSearch *search = (DetourSearch *)base;
    if (search->backward)
        return advance(search, budget, true, false);
    return search->diving ? advance(search, budget, false, true) : advance(search, budget, false, false);
}

static Progress advance_scalar(Search *search, size_t budget)
{
    return advance_any(search, budget);
}

TARGET_AVX2 static Progress advance_avx2(Search *search, size_t budget)
{
    return advance_any(search, budget);
}

bool detour_init(DetourSearch *search, const Board *board, bool backward)
{
    *search = (DetourSearch){
        .search = {simd_level() >= SIMD_AVX2 ? advance_avx2 : advance_scalar, front_post, front_aim},
        .backward = backward,
        .best = INT64_MAX,
    };
    if (!tiling_init(&search->tiling, board))
        return false;
    Front *origin = front_at_end(&search->tiling, backward);
    bool ready = origin && reserve(&search->queue, 2);
    for (size_t i = 0; ready && i < origin->ends[0]; i++)
        search->queue.entries[search->queue.count++] = origin->entries[i];
    free(origin);
    Front *target = ready ? front_at_end(&search->tiling, !backward) : NULL;
    return target && front_aim(&search->search, target);
}

void detour_clear(DetourSearch *search)
{
    tiling_clear(&search->tiling);
    free(search->queue.entries);
    free(search->later[0].entries);
    free(search->later[1].entries);
    free(search->target);
}
