#pragma once

#include <sched.h>

/* How many cores this process may use. GLib's count ignores the affinity that taskset and containers set. */
static inline int cores(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}
