#include "solvers/pages.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/param.h>

#include "solvers/os.h"

enum { HUGE_PAGE = 2 << 20, SMALL_BLOCK = HUGE_PAGE / 2, LARGEST_PLAIN_PAGE = 64 << 10 };

/* A short tail is not worth a huge page. */
static size_t mapped_size(size_t bytes)
{
    size_t page = bytes % HUGE_PAGE < HUGE_PAGE / 4 ? LARGEST_PLAIN_PAGE : HUGE_PAGE;
    return roundup(bytes, page);
}

void *pages_new(size_t bytes)
{
    if (bytes < SMALL_BLOCK)
        return calloc(bytes ? bytes : 1, 1);

    /* A huge page must be aligned, so map one too many and give back both ends. */
    size_t size = mapped_size(bytes);
    char *mapped = mmap(NULL, size + HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED)
        return NULL;
    size_t head = roundup((uintptr_t)mapped, HUGE_PAGE) - (uintptr_t)mapped;
    if (head)
        munmap(mapped, head);
    munmap(mapped + head + size, HUGE_PAGE - head);
    os_prefer_huge_pages(mapped + head, size);
    return mapped + head;
}

void *pages_grown(void *block, size_t bytes, size_t new_bytes)
{
    void *grown = pages_new(new_bytes);
    if (grown && block) {
        memcpy(grown, block, bytes);
        pages_free(block, bytes);
    }
    return grown;
}

void pages_free(void *block, size_t bytes)
{
    if (bytes < SMALL_BLOCK)
        free(block);
    else if (block)
        munmap(block, mapped_size(bytes));
}
