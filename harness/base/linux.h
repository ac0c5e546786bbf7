/* What the harness asks of Linux about its own process. What it asks about a job is in run/linux/. */
#pragma once

#include <fcntl.h>
#include <sched.h>

/* A link to this program, which can be run even after the file was replaced. */
#define SELF_LINK "/proc/self/exe"

/* How many cores this process may use. GLib's count ignores the affinity that taskset and containers set. */
static inline int cores(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

/* Lets a pipe hold so much, if the user's allowance permits. */
static inline void pipe_enlarge(int end, int bytes)
{
    fcntl(end, F_SETPIPE_SZ, bytes);
}
