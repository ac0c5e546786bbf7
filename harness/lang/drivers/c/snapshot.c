/* Fresh state without a fork: all the process's writable memory, the C library's and its heap included, is
 * copied once and put back after each call. For the usual few hundred KiB that is ten times as fast. */
#include <malloc.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "driver.h"

/* Past MOST_BYTES a fork, which copies only what is written, costs less. */
enum { MOST_REGIONS = 64, MOST_BYTES = 2 << 20, STACK_BYTES = 64 << 20 };

typedef struct {
    char *start;
    size_t size;
} Region;

/* The regions' bytes follow it, in order. */
struct gridjudge_snapshot {
    Region regions[MOST_REGIONS];
    size_t count, bytes;
    long heap_end;
};

static int list_regions(struct gridjudge_snapshot *list)
{
    FILE *maps = fopen("/proc/self/maps", "r");
    if (!maps)
        return 0;
    char *start, *end, *here = (char *)__builtin_frame_address(0), mode[5];
    while (list->count < MOST_REGIONS &&
           fscanf(maps, "%p-%p %4s%*[^\n]", (void **)&start, (void **)&end, mode) == 3) {
        if (mode[1] != 'w' || (start <= here && here < end))
            continue;
        Region region = {.start = start, .size = (size_t)(end - start)};
        list->regions[list->count++] = region;
        list->bytes += region.size;
    }
    fclose(maps);
    return list->count < MOST_REGIONS && list->bytes <= MOST_BYTES;
}

const struct gridjudge_snapshot *gridjudge_take_snapshot(void)
{
    /* Then the heap is one region, and never shrinks by itself. */
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, -1);
    struct gridjudge_snapshot list = {};
    if (!list_regions(&list))
        return NULL;
    list.heap_end = syscall(SYS_brk, 0);
    size_t size = sizeof list + list.bytes;
    char *kept = (char *)mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (kept == MAP_FAILED)
        return NULL;
    memcpy(kept, &list, sizeof list);
    char *copy = kept + sizeof list;
    for (size_t i = 0; i < list.count; copy += list.regions[i++].size)
        memcpy(copy, list.regions[i].start, list.regions[i].size);
    mprotect(kept, size, PROT_READ);
    return (const struct gridjudge_snapshot *)kept;
}

void gridjudge_restore(const struct gridjudge_snapshot *snapshot)
{
    syscall(SYS_brk, snapshot->heap_end);
    const char *copy = (const char *)(snapshot + 1);
    for (size_t i = 0; i < snapshot->count; copy += snapshot->regions[i++].size)
        memcpy(snapshot->regions[i].start, copy, snapshot->regions[i].size);
    /* A local array that is never set holds zeros in a new process, and many a solution counts on that. */
    uintptr_t page = getpagesize(), unused = ((uintptr_t)__builtin_frame_address(0) / page - 1) * page;
    madvise((void *)(unused - STACK_BYTES), STACK_BYTES, MADV_DONTNEED);
}
