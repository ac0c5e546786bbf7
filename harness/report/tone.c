#include "harness/report/tone.h"

#include <string.h>

static const char ALL_TONES[] = PLAIN GOOD BAD WARN FAINT STRONG BAR DIFFERS CARET WANTED;

const Palette NO_TONES = {0};

void tone_paint(GString *out, const char *text, const Palette *palette)
{
    for (size_t tone = *PLAIN;; tone = (size_t)*text++) {
        size_t length = strcspn(text, ALL_TONES);
        bool painted = length && palette->tones[tone].open;
        if (painted)
            g_string_append(out, palette->tones[tone].open);
        if (palette->escape)
            palette->escape(out, text, length);
        else
            g_string_append_len(out, text, (gssize)length);
        if (painted)
            g_string_append(out, palette->tones[tone].close);
        text += length;
        if (!*text)
            return;
    }
}

void escape_markup(GString *out, const char *text, size_t length)
{
    g_autofree char *escaped = g_markup_escape_text(text, (gssize)length);
    g_string_append(out, escaped);
}

static size_t columns_at(const char *at)
{
    gunichar letter = g_utf8_get_char(at);
    if (letter < ' ' || g_unichar_iszerowidth(letter))
        return 0;
    return g_unichar_iswide(letter) ? 2 : 1;
}

size_t columns_of(const char *line)
{
    size_t columns = 0;
    for (; *line; line = g_utf8_next_char(line))
        columns += columns_at(line);
    return columns;
}

const char *columns_end(const char *line, size_t columns)
{
    for (; *line && columns_at(line) <= columns; line = g_utf8_next_char(line))
        columns -= columns_at(line);
    return line;
}
