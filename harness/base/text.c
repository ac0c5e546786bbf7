#include "harness/base/text.h"

#include <string.h>

static bool is_visible(gunichar character)
{
    if (character == '\n' || character == '\t' || character == ' ')
        return true;
    return g_unichar_isgraph(character) && !g_unichar_isspace(character);
}

static bool is_wide_or_narrow_space(gunichar character)
{
    return g_unichar_type(character) == G_UNICODE_SPACE_SEPARATOR;
}

static char *escape(const char *bytes, gssize length, bool spaces_stay)
{
    GString *out = g_string_new(NULL);
    for (size_t at = 0, end = length < 0 ? strlen(bytes) : (size_t)length; at < end;) {
        gunichar character = g_utf8_get_char_validated(bytes + at, (gssize)(end - at));
        bool valid = g_unichar_validate(character);
        if (valid && (is_visible(character) || (spaces_stay && is_wide_or_narrow_space(character))))
            g_string_append_unichar(out, character);
        else if (character == '\r')
            g_string_append(out, "\\r");
        else if (!valid || character < 0x80)
            g_string_append_printf(out, "\\x%02x", (unsigned char)bytes[at]);
        else
            g_string_append_printf(out, "\\u%04x", character);
        at += valid ? (size_t)g_unichar_to_utf8(character, NULL) : 1;
    }
    return g_string_free(out, false);
}

char *text_visible(const char *bytes, gssize length)
{
    return escape(bytes, length, false);
}

char *text_name(const char *bytes, gssize length)
{
    return escape(bytes, length, true);
}

/* The start of the character that `offset` falls in. */
static size_t character_start(const char *text, size_t length, size_t offset)
{
    for (int step = 0; step < 3 && offset > 0 && offset < length && (text[offset] & 0xc0) == 0x80; step++)
        offset--;
    return offset;
}

static void append_visible(GString *out, const char *text, size_t from, size_t to)
{
    g_autofree char *visible = from < to ? text_visible(text + from, (gssize)(to - from)) : g_strdup("");
    g_string_append(out, visible);
}

#define LEFT_OUT " bytes left out ...]"

char *text_cut(GBytes *bytes, size_t most)
{
    size_t length;
    const char *text = g_bytes_get_data(bytes, &length);
    size_t head = length > most ? character_start(text, length, most / 2) : length;
    size_t tail = length > most ? character_start(text, length, length - most / 2) : length;
    GString *out = g_string_new(NULL);
    append_visible(out, text, 0, head);
    if (head < tail)
        g_string_append_printf(out, "\n[... %zu" LEFT_OUT "\n", tail - head);
    append_visible(out, text, tail, length);
    return g_string_free(out, false);
}

bool text_was_cut(const char *text)
{
    return strstr(text, LEFT_OUT "\n");
}

char *text_around(GBytes *bytes, size_t most, size_t *offset)
{
    size_t length;
    const char *text = g_bytes_get_data(bytes, &length);
    size_t place = character_start(text, length, MIN(*offset, length)), from = 0;
    if (length > most && place > most / 2) {
        from = character_start(text, length, place - most / 2);
        const char *line_end = memchr(text + from, '\n', place - from);
        from = line_end ? (size_t)(line_end - text) + 1 : from;
    }
    size_t to = character_start(text, length, MIN(from + most, length));
    GString *out = g_string_new(NULL);
    if (from)
        g_string_append_printf(out, "[... %zu" LEFT_OUT "\n", from);
    append_visible(out, text, from, place);
    *offset = out->len;
    append_visible(out, text, place, to);
    if (to < length)
        g_string_append_printf(out, "\n[... %zu" LEFT_OUT, length - to);
    return g_string_free(out, false);
}

static size_t token_length(const char *text)
{
    size_t length = 0;
    if (*text == '"')
        for (length = 1; text[length] && text[length] != '"';)
            length += text[length] == '\\' && text[length + 1] ? 2 : 1;
    else
        while (g_ascii_isalnum(text[length]))
            length++;
    return MAX(length + (*text == '"' && text[length]), 1);
}

char *text_respell(const char *text, const json_t *spelling, size_t *offset)
{
    GString *out = g_string_new(NULL);
    size_t wanted = offset ? *offset : 0;
    for (size_t at = 0, length; text[at]; at += length) {
        length = token_length(text + at);
        g_autofree char *token = g_strndup(text + at, length);
        const char *word = json_string_value(json_object_get(spelling, token));
        g_string_append(out, word ? word : token);
        if (word && offset && at + length <= wanted)
            *offset += strlen(word) - length;
    }
    return g_string_free(out, false);
}

int word_index(const char *const *words, const char *word)
{
    for (int i = 0; words[i]; i++)
        if (g_str_equal(words[i], word))
            return i;
    return -1;
}

json_t *text_json(const char *bytes)
{
    if (!bytes)
        return json_null();
    g_autofree char *text = g_utf8_validate(bytes, -1, NULL) ? g_strdup(bytes) : text_visible(bytes, -1);
    return json_string(text);
}

char *text_shell_word(const char *word)
{
    bool plain = *word && g_utf8_validate(word, -1, NULL);
    for (const char *at = word; plain && *at; at = g_utf8_next_char(at))
        plain = g_unichar_isalnum(g_utf8_get_char(at)) || strchr("+,-./:@_", *at);
    if (plain)
        return g_strdup(word);
    GString *quoted = g_string_new("'");
    for (const char *at = word; *at;) {
        gunichar character = g_utf8_get_char_validated(at, -1);
        if (character == '\'') {
            g_string_append(quoted, "'\\''");
            at++;
        } else if (character == '\n') {
            g_string_append(quoted, "'$'\\n''"); /* printf cannot give this one: a shell drops it */
            at++;
        } else if (g_unichar_validate(character) && character != '\t' &&
                   (is_visible(character) || is_wide_or_narrow_space(character))) {
            g_string_append_unichar(quoted, character);
            at = g_utf8_next_char(at);
        } else {
            g_string_append_printf(quoted, "'\"$(printf '\\%03o')\"'", (unsigned char)*at++);
        }
    }
    return g_string_free(g_string_append_c(quoted, '\''), false);
}

char *text_shell_path(const char *path)
{
    g_autofree char *safe = g_strconcat(*path == '-' ? "./" : "", path, NULL);
    return text_shell_word(safe);
}
