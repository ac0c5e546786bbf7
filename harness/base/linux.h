/* What the harness asks of Linux about its own process. What it asks about a job is in run/linux/. */
#pragma once

#include <sched.h>

/* A link to this program, which can be run even after the file was replaced. */
#define SELF_LINK "/proc/self/exe"

/* How many cores this process may use. GLib's count ignores the affinity that taskset and containers set. */
static inline int cores(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}
