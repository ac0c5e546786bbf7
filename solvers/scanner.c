#include "solvers/scanner.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

size_t scanner_fill(Scanner *scanner, size_t wanted)
{
    size_t have = (size_t)(scanner->end - scanner->at);
    while (have < wanted && scanner->fd >= 0) {
        memmove(scanner->buffer, scanner->at, have);
        ssize_t got = read(scanner->fd, scanner->buffer + have, SCANNER_BUFFER - have);
        if (got > 0) {
            have += (size_t)got;
            scanner->end_offset += (size_t)got;
        } else if (got == 0 || errno != EINTR) {
            if (got < 0 && !*scanner->error->cause)
                snprintf(scanner->error->cause, sizeof scanner->error->cause, "%s", strerror(errno));
            scanner->fd = -1;
        }
        scanner->at = scanner->buffer;
        scanner->end = scanner->buffer + have;
    }
    return have;
}

bool scanner_take_line_end(Scanner *scanner)
{
    int byte = scanner_peek(scanner);
    if (byte != '\n' && byte != '\r')
        return false;
    scanner->at++;
    if (byte == '\r' && scanner_peek(scanner) == '\n')
        scanner->at++;
    scanner->line++;
    scanner->line_offset = scanner_offset(scanner);
    return true;
}

bool scanner_fail(Scanner *scanner, const char *format, ...)
{
    ReadError *error = scanner->error;
    if (*error->cause)
        return false;
    error->line = scanner->line;
    error->column = scanner_offset(scanner) - scanner->line_offset + 1;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->cause, sizeof error->cause, format, arguments);
    va_end(arguments);
    return false;
}

bool scanner_expected(Scanner *scanner, const char *what)
{
    int byte = scanner_peek(scanner);
    if (byte == END_OF_TEXT || byte == '\n' || byte == '\r')
        return scanner_fail(scanner, "expected %s, but the %s ends", what, byte < 0 ? "text" : "line");
    if (byte >= ' ' && byte <= '~')
        return scanner_fail(scanner, "expected %s, but found '%c'", what, byte);
    return scanner_fail(scanner,
                        "expected %s, but found the byte 0x%02X; a board is plain ASCII, saved as UTF-8",
                        what, (unsigned)byte);
}
