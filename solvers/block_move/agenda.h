/* A set of indices that gives up its least first: a bitmap under two summaries, in each of which a bit says
 * whether a word of the layer below holds anything. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

typedef struct {
    uint64_t *bits, *summary, *top;
    size_t tops;
} Agenda;

/* For indices below `size`. `bits` is the one block to free, or NULL when memory runs out. */
static inline Agenda agenda_new(size_t size)
{
    size_t words = size / 64 + 1, summaries = words / 64 + 1, tops = summaries / 64 + 1;
    uint64_t *bits = calloc(words + summaries + tops, sizeof *bits);
    return bits ? (Agenda){bits, bits + words, bits + words + summaries, tops} : (Agenda){0};
}

/* Adds 64 * `group` + i for each bit i of `members`. */
static inline void agenda_add(Agenda agenda, size_t group, uint64_t members)
{
    if (!members)
        return;
    agenda.bits[group] |= members;
    agenda.summary[group / 64] |= UINT64_C(1) << group % 64;
    agenda.top[group / 64 / 64] |= UINT64_C(1) << group / 64 % 64;
}

/* Removes the first group that has members, and returns them: none if the agenda is empty. */
static inline uint64_t agenda_take(Agenda agenda, size_t *group)
{
    for (size_t top = 0; top < agenda.tops; top++) {
        if (!agenda.top[top])
            continue;
        size_t summary = top * 64 + (size_t)__builtin_ctzll(agenda.top[top]);
        *group = summary * 64 + (size_t)__builtin_ctzll(agenda.summary[summary]);
        agenda.summary[summary] &= agenda.summary[summary] - 1;
        agenda.top[top] &= agenda.top[top] - !agenda.summary[summary];
        uint64_t members = agenda.bits[*group];
        agenda.bits[*group] = 0;
        return members;
    }
    return 0;
}
