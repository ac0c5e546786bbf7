/* Reads a board in any of the forms that docs/formats.md lists, a piece at a time, so that memory holds
 * the bits and never the text. */
#pragma once

#include "solvers/board.h"

typedef struct {
    size_t line, column; /* from 1; 0 where the text is not to blame */
    bool out_of_memory;
    char cause[160];
} ReadError;

/* Both return a board for board_free, or NULL with `error` filled in. */
Board *board_read(int fd, ReadError *error);
Board *board_parse(const char *text, size_t length, ReadError *error);
