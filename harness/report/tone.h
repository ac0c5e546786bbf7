/* Text with emphasis that each format paints in its own way.
 *
 * A tone is one control character, and lasts until the next. Users' text cannot forge one, since result_safe
 * has turned its control characters into escapes. */
#pragma once

#include "harness/base/fault.h"

#define PLAIN "\x01"
#define GOOD "\x02"
#define BAD "\x03"
#define WARN "\x04"
#define FAINT "\x05"
#define STRONG "\x06"
#define BAR "\x07"
#define DIFFERS "\x08" /* where an output first differs from the answer */
#define CARET "\x0b"   /* a line that points at it, for formats with no other way */
#define WANTED "\x0c"  /* what the answer has there */

/* The same characters as numbers, for a palette. */
enum {
    TONE_GOOD = 2,
    TONE_BAD,
    TONE_WARN,
    TONE_FAINT,
    TONE_STRONG,
    TONE_BAR,
    TONE_DIFFERS,
    TONE_CARET = 11,
    TONE_WANTED,
    TONES
};

typedef struct {
    struct {
        const char *open, *close;
    } tones[TONES];
    void (*escape)(GString *out, const char *text, size_t length); /* NULL copies the text as it is */
} Palette;

extern const Palette NO_TONES;

void tone_paint(GString *out, const char *text, const Palette *palette);

/* An escape for HTML and XML, in text and in quoted attributes. */
void escape_markup(GString *out, const char *text, size_t length);

/* The terminal columns that a line takes: two for a Korean syllable, none for a tone. */
size_t columns_of(const char *line);

/* The end of the longest start of `line` that fits in `columns`. */
const char *columns_end(const char *line, size_t columns);
