#include "harness/run/transcript.h"

#include "harness/base/text.h"

enum { LINE_BYTES = 200 };

typedef struct {
    Direction direction;
    size_t length; /* of the whole line, of which `bytes` is the start */
    char bytes[LINE_BYTES];
} Line;

struct Transcript {
    size_t first, last, count;
    Line *open;   /* the line that has not ended yet, or NULL */
    Line lines[]; /* the first ones, then a ring of the last */
};

Transcript *transcript_new(size_t first, size_t last)
{
    Transcript *transcript = g_malloc(sizeof(Transcript) + (first + last) * sizeof(Line));
    *transcript = (Transcript){.first = first, .last = last};
    return transcript;
}

void transcript_free(Transcript *transcript)
{
    g_free(transcript);
}

static Line *line_at(Transcript *transcript, size_t number)
{
    size_t first = transcript->first;
    return &transcript->lines[number < first ? number : first + (number - first) % transcript->last];
}

void transcript_add(Transcript *transcript, Direction direction, const char *bytes, size_t length)
{
    while (length) {
        Line *line = transcript->open;
        if (!line || line->direction != direction) {
            line = line_at(transcript, transcript->count++);
            line->direction = direction;
            line->length = 0;
        }
        const char *end = memchr(bytes, '\n', length);
        size_t piece = end ? (size_t)(end - bytes) : length, kept = MIN(line->length, LINE_BYTES);
        memcpy(line->bytes + kept, bytes, MIN(piece, LINE_BYTES - kept));
        line->length += piece;
        transcript->open = end ? NULL : line;
        bytes += piece + (end != NULL);
        length -= piece + (end != NULL);
    }
}

static void append_line(GString *text, const Line *line)
{
    size_t shown = MIN(line->length, LINE_BYTES);
    if (shown < line->length) /* the last character may not be whole */
        for (shown--; shown > LINE_BYTES - 4 && (line->bytes[shown] & 0xc0) == 0x80;)
            shown--;
    g_autofree char *visible = text_visible(line->bytes, (gssize)shown);
    g_string_append_printf(text, "%c %s", line->direction, visible);
    if (shown < line->length)
        g_string_append_printf(text, " [... %zu bytes left out ...]", line->length - shown);
    g_string_append_c(text, '\n');
}

char *transcript_take(Transcript *transcript)
{
    GString *text = g_string_new(NULL);
    size_t left_out = transcript->count - MIN(transcript->count, transcript->first + transcript->last);
    for (size_t number = 0; number < transcript->count; number++) {
        if (number == transcript->first && left_out) {
            g_string_append_printf(text, "[... %zu line%s left out ...]\n", left_out,
                                   left_out > 1 ? "s" : "");
            number += left_out;
        }
        append_line(text, line_at(transcript, number));
    }
    transcript->count = 0;
    transcript->open = NULL;
    return g_string_free(text, false);
}
