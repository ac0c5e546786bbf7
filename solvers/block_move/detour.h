/* The search by detour, a tile at a time, from either end. bitset.c explains the idea. */
#pragma once

#include "solvers/block_move/race.h"
#include "solvers/block_move/tiles.h"

/* Places in one tile that wait to be settled. */
typedef struct {
    Masks places;
    uint32_t tile;
    uint32_t next; /* in a target: 1 + the index of another entry for the same tile, or 0 */
} Entry;

typedef struct {
    Entry *entries;
    size_t count, capacity;
} Entries;

typedef struct {
    Search search;
    Tiling tiling;
    bool backward;
    bool diving; /* it goes depth first, to find the target without filling the level */
    int64_t detour;
    Entries queue; /* this level's, from `head` on */
    size_t head;
    Entries later[2]; /* the next two levels' */
    Front *target;
    int64_t best; /* the least detour of a route found so far */
    size_t visits, posted_at;
    size_t poses; /* settled */
} DetourSearch;

/* Starts at one end and aims at the other. False when memory runs out. Clear it in either case. */
bool detour_init(DetourSearch *search, const Board *board, bool backward);
void detour_clear(DetourSearch *search);
