/* A set of indices that gives up its least first: a bitmap under two summaries, in each of which a bit says
 * whether a word of the layer below holds anything. With 66, 192 and 193 in it:
 *
 *   top[0]       1.......
 *   summary[0]   .1.1....
 *   bits[1]      ..1.....
 *   bits[3]      11......
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

typedef struct {
    uint64_t *bits, *summary, *top;
    size_t tops;
} IndexQueue;

/* For indices below `size`. `bits` is the one block to free, or NULL when memory runs out. */
static inline IndexQueue index_queue_new(size_t size)
{
    size_t words = size / 64 + 1, summaries = words / 64 + 1, tops = summaries / 64 + 1;
    uint64_t *bits = calloc(words + summaries + tops, sizeof *bits);
    return bits ? (IndexQueue){.bits = bits,
                               .summary = bits + words,
                               .top = bits + words + summaries,
                               .tops = tops}
                : (IndexQueue){0};
}

/* Adds 64 * `group` + i for each bit i of `members`. */
static inline void index_queue_add(IndexQueue queue, size_t group, uint64_t members)
{
    if (!members)
        return;
    queue.bits[group] |= members;
    queue.summary[group / 64] |= UINT64_C(1) << group % 64;
    queue.top[group / 64 / 64] |= UINT64_C(1) << group / 64 % 64;
}

/* Removes the first group that has members, and returns them: none if the queue is empty.
 *
 *   x             .1.1....
 *   x - 1         1..1....
 *   x & (x - 1)   ...1....   so x & (x - !rest) drops the lowest bit only if `rest` is empty
 */
static inline uint64_t index_queue_take(IndexQueue queue, size_t *group)
{
    for (size_t top = 0; top < queue.tops; top++) {
        if (!queue.top[top])
            continue;
        size_t summary = top * 64 + (size_t)__builtin_ctzll(queue.top[top]);
        *group = summary * 64 + (size_t)__builtin_ctzll(queue.summary[summary]);
        queue.summary[summary] &= queue.summary[summary] - 1;
        queue.top[top] &= queue.top[top] - !queue.summary[summary];
        uint64_t members = queue.bits[*group];
        queue.bits[*group] = 0;
        return members;
    }
    return 0;
}
