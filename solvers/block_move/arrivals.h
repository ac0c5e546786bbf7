/* The robot's arrivals at doors, which give up the one with least detour, and of those the newest. All that
 * wait are within one room's crossing of each other, so a ring has a list for each detour (Dial, 1969). */
#pragma once

#include <stdlib.h>

#include "solvers/block_move/floorplan.h"

typedef struct {
    uint32_t detour;
    Exit exit;
    uint32_t place;
} Arrival;

typedef struct {
    Arrival arrival;
    uint32_t next;
} Link;

typedef struct {
    Link *links;      /* 0 ends a list */
    uint32_t *lists;  /* by detour, round the ring */
    uint64_t *filled; /* a bit for each list */
    uint32_t mask, hand;
    uint32_t count, spare; /* how many wait; the list of links that have been taken */
} Arrivals;

/* For `most` at a time, that differ in detour by up to `spread`. False when memory runs out. Clear it in
 * either case. */
static inline bool arrivals_init(Arrivals *queue, size_t most, size_t spread)
{
    size_t ring = 64;
    while (ring <= spread + 64)
        ring *= 2;
    *queue = (Arrivals){calloc(most + 1, sizeof(Link)), calloc(ring, sizeof(uint32_t)),
                        calloc(ring / 64, sizeof(uint64_t)), (uint32_t)ring - 1};
    return queue->links && queue->lists && queue->filled;
}

static inline void arrivals_clear(Arrivals *queue)
{
    free(queue->links);
    free(queue->lists);
    free(queue->filled);
}

static inline void arrivals_add(Arrivals *queue, Arrival arrival)
{
    uint32_t list = arrival.detour & queue->mask, link = ++queue->count;
    if (queue->spare) {
        link = queue->spare;
        queue->spare = queue->links[link].next;
    }
    queue->links[link] = (Link){arrival, queue->lists[list]};
    queue->lists[list] = link;
    queue->filled[list / 64] |= UINT64_C(1) << list % 64;
}

/* There must be one. */
static inline Arrival arrivals_take(Arrivals *queue)
{
    while (!queue->filled[queue->hand])
        queue->hand = (queue->hand + 1) & queue->mask / 64;
    uint64_t *filled = &queue->filled[queue->hand];
    uint32_t *list = &queue->lists[queue->hand * 64 + (uint32_t)__builtin_ctzll(*filled)], taken = *list;
    Link *link = &queue->links[taken];
    *list = link->next;
    *filled &= *filled - !*list;
    link->next = queue->spare;
    queue->spare = taken;
    queue->count--;
    return link->arrival;
}
