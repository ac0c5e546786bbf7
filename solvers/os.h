/* All that solvers/ asks of Linux in particular. Both are hints, so a port may leave them empty. */
#pragma once

#include <pthread.h>
#include <sched.h>
#include <sys/mman.h>

static inline void os_prefer_huge_pages(void *mapped, size_t bytes)
{
    madvise(mapped, bytes, MADV_HUGEPAGE);
}

/* The kernel may leave a new thread on its maker's core for longer than a whole search takes. */
static inline void os_avoid_this_core(pthread_attr_t *attributes)
{
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0 && CPU_COUNT(&cores) > 1) {
        CPU_CLR((size_t)sched_getcpu(), &cores);
        pthread_attr_setaffinity_np(attributes, sizeof cores, &cores);
    }
}
