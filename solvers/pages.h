/* Zeroed memory for large tables. Touching fresh memory costs a fast search more than its arithmetic does,
 * so large blocks ask for huge pages: one fault for 2 MiB instead of 512. */
#pragma once

#include <stddef.h>

/* NULL when memory runs out. Release the block with pages_free and the same size. */
void *pages_new(size_t bytes);
/* Moves a block, which may be NULL, into a larger one. NULL, with the block kept, when memory runs out. */
void *pages_grown(void *block, size_t bytes, size_t new_bytes);
void pages_free(void *block, size_t bytes);
