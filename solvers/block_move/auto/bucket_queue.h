/* A queue of the robot's arrivals at doors. It gives up the one with least detour, and of those the newest.
 * All that wait are within one room's crossing of each other, so a ring has a list for each detour (Dial,
 * 1969). */
#pragma once

#include <stdlib.h>

#include "solvers/block_move/auto/room_graph.h"

typedef struct {
    uint32_t detour;
    Exit exit;
    uint32_t x;
} Arrival;

typedef struct {
    Arrival arrival;
    uint32_t next;
} Link;

typedef struct {
    Link *links;      /* 0 ends a list */
    uint32_t *lists;  /* by detour, round the ring */
    uint64_t *filled; /* a bit for each list */
    uint32_t mask;
    uint32_t cursor;       /* the word of `filled` that was last taken from */
    uint32_t count, spare; /* how many wait; the list of links that have been taken */
} BucketQueue;

/* For `most` at a time, that differ in detour by up to `spread`. False when memory runs out. Clear it in
 * either case. */
static inline bool bucket_queue_init(BucketQueue *queue, size_t most, size_t spread)
{
    size_t ring = 64;
    while (ring <= spread + 64)
        ring *= 2;
    *queue = (BucketQueue){.links = calloc(most + 1, sizeof(Link)),
                           .lists = calloc(ring, sizeof(uint32_t)),
                           .filled = calloc(ring / 64, sizeof(uint64_t)),
                           .mask = (uint32_t)ring - 1};
    return queue->links && queue->lists && queue->filled;
}

static inline void bucket_queue_clear(BucketQueue *queue)
{
    free(queue->links);
    free(queue->lists);
    free(queue->filled);
}

static inline void bucket_queue_add(BucketQueue *queue, Arrival arrival)
{
    uint32_t list = arrival.detour & queue->mask, link = ++queue->count;
    if (queue->spare) {
        link = queue->spare;
        queue->spare = queue->links[link].next;
    }
    queue->links[link] = (Link){.arrival = arrival, .next = queue->lists[list]};
    queue->lists[list] = link;
    queue->filled[list / 64] |= UINT64_C(1) << list % 64;
}

/* There must be one. With detours 1 and 3 waiting, the lowest bit names the list to take from:
 *
 *   filled         .1.1....
 *   filled - 1     1..1....
 *   both of them   ...1....   once that list is empty; until then 0 is subtracted
 */
static inline Arrival bucket_queue_take(BucketQueue *queue)
{
    while (!queue->filled[queue->cursor])
        queue->cursor = (queue->cursor + 1) & queue->mask / 64;
    uint64_t *filled = &queue->filled[queue->cursor];
    uint32_t *list = &queue->lists[queue->cursor * 64 + (uint32_t)__builtin_ctzll(*filled)], taken = *list;
    Link *link = &queue->links[taken];
    *list = link->next;
    *filled &= *filled - !*list;
    link->next = queue->spare;
    queue->spare = taken;
    queue->count--;
    return link->arrival;
}
