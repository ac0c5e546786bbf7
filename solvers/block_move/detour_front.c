#include "solvers/block_move/detour_front.h"

#include <stdlib.h>

enum { VISITS_PER_POSTED_ENTRY = 4 }; /* keeps copying frontiers a small part of the work */

static Front *front_new(int64_t detour, size_t room)
{
    Front *front = malloc(sizeof *front + room * sizeof(Entry));
    if (front)
        *front = (Front){detour};
    return front;
}

/* Adds what is still open of an entry to the front's last levels. */
static void front_add(Front *front, int level, const Tiling *tiling, Entry entry)
{
    entry.places = masks_common(entry.places, tiling->tiles[entry.tile].open);
    if (!masks_any(entry.places))
        return;
    front->entries[front->ends[2]] = entry;
    for (; level < 3; level++)
        front->ends[level]++;
}

static void add_pose(Front *front, Tiling *tiling, size_t row, size_t col, bool flat)
{
    if (row >= tiling->board->rows || col >= tiling->board->cols)
        return;
    uint64_t bit = bit_of(row, col);
    Entry entry = {{flat ? bit : 0, flat ? 0 : bit}, tile_of(tiling, row, col)};
    tiling_surround(tiling, entry.tile);
    front_add(front, 0, tiling, entry);
}

Front *front_at_end(Tiling *tiling, bool goal)
{
    Front *front = front_new(0, 2);
    if (front && goal) {
        add_pose(front, tiling, tiling->board->rows - 1, tiling->board->cols - 2, true);
        add_pose(front, tiling, tiling->board->rows - 2, tiling->board->cols - 1, false);
    } else if (front) {
        add_pose(front, tiling, 0, 0, true);
    }
    return front;
}

Front *front_post(Search *base)
{
    DetourSearch *search = (DetourSearch *)base;
    const Entries *levels[] = {&search->queue, &search->later[0], &search->later[1]};
    size_t size = levels[0]->count - search->head + levels[1]->count + levels[2]->count;
    /* Once it has met its own target, its frontier no longer stands between the two ends. */
    if (search->best < INT64_MAX ||
        (search->posted_at && search->visits < search->posted_at + size * VISITS_PER_POSTED_ENTRY))
        return NULL;
    search->posted_at = search->visits;
    Front *front = front_new(search->detour, size);
    for (int level = 0; front && level < 3; level++)
        for (size_t i = level ? 0 : search->head; i < levels[level]->count; i++)
            front_add(front, level, &search->tiling, levels[level]->entries[i]);
    return front;
}

static bool has_passed(const Tiling *tiling, const Front *front)
{
    for (const Entry *entry = front->entries; entry < front->entries + front->ends[2]; entry++) {
        const Tile *tile = &tiling->tiles[entry->tile];
        if (tile->derived && masks_any(masks_without(entry->places, tile->open)))
            return true;
    }
    return false;
}

bool front_aim(Search *base, Front *front)
{
    DetourSearch *search = (DetourSearch *)base;
    Tile *tiles = search->tiling.tiles;
    if (search->best < INT64_MAX || has_passed(&search->tiling, front)) {
        free(front);
        return false;
    }
    for (size_t i = 0; search->target && i < search->target->ends[2]; i++)
        tiles[search->target->entries[i].tile].target = 0;
    free(search->target);
    search->target = front;
    for (uint32_t i = 0; i < front->ends[2]; i++) {
        Tile *tile = &tiles[front->entries[i].tile];
        front->entries[i].next = tile->target;
        tile->target = i + 1;
    }
    return true;
}

void front_meet(DetourSearch *search, const Tile *tile, Masks settled)
{
    const Front *target = search->target;
    for (size_t link = tile->target; link; link = target->entries[link - 1].next) {
        int64_t detour =
            search->detour + target->detour + (link > target->ends[0]) + (link > target->ends[1]);
        if (detour < search->best && masks_any(masks_common(settled, target->entries[link - 1].places)))
            search->best = detour;
    }
}
