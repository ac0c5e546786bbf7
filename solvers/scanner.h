/* A reader of a file or a string that knows its line and column, and keeps the first complaint. */
#pragma once

#include "solvers/read.h"

enum { SCANNER_BUFFER = 1 << 17, END_OF_TEXT = -1 };

typedef struct {
    const char *at, *end; /* the unread part of the buffer */
    int fd;               /* -1 once there is no more to read */
    char *buffer;
    size_t end_offset; /* of `end` in the text */
    size_t line, line_offset;
    ReadError *error;
} Scanner;

/* Makes `wanted` bytes readable at `at`, or all that remain. Returns how many are. */
size_t scanner_fill(Scanner *scanner, size_t wanted);

static inline int scanner_peek(Scanner *scanner)
{
    return scanner->at < scanner->end || scanner_fill(scanner, 1) ? (unsigned char)*scanner->at : END_OF_TEXT;
}

static inline size_t scanner_offset(const Scanner *scanner)
{
    return scanner->end_offset - (size_t)(scanner->end - scanner->at);
}

/* Steps over an LF, a CRLF or a CR, if one is next. */
bool scanner_take_line_end(Scanner *scanner);

/* Both record a complaint at the current place, unless there is one already, and return false. */
bool scanner_fail(Scanner *scanner, const char *format, ...) __attribute__((format(printf, 2, 3)));
bool scanner_expected(Scanner *scanner, const char *what);
