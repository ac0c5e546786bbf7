/* Turns runs of cells into bits, 64 at a time: a compare and a mask for each vector of text. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    char clear, marked;
    char separator; /* the byte after every cell, or 0 where cells touch */
} Spelling;

/* Packs the cells at the start of `text` into `words`, and returns how many. It stops at the first byte
 * that does not fit the spelling, or short of `length` where less than a whole word's text remains. */
size_t pack_cells(const char *text, size_t length, Spelling spelling, uint64_t *words);
