#include "harness/problem/import/cells.h"

#include "harness/base/regex.h"

static void append_quoted(GString *json, const char *text, size_t length)
{
    g_autoptr(json_t) string = json_stringn(text, length);
    g_autofree char *quoted = json_dumps(string, JSON_ENCODE_ANY);
    g_string_append(json, quoted);
}

/* The closing mark of the string that `text` opens, or NULL. Older pages of the site curl their quotes. */
static const char *closing_quote(const char *text)
{
    static const char *const pairs[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"”", "”"}, {"‘", "’"}};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++)
        if (g_str_has_prefix(text, pairs[i][0]))
            return pairs[i][1];
    return NULL;
}

/* These two copy one token as JSON writes it, and return where the next starts. */
static const char *copy_string(GString *json, const char *text)
{
    const char *close = closing_quote(text), *at = g_utf8_next_char(text);
    g_string_append_c(json, '"');
    for (; *at && !g_str_has_prefix(at, close); at++) {
        bool escaped = *at == '\\' && at[1];
        at += escaped;
        if (*at == '"' || (escaped && *at != '\''))
            g_string_append_c(json, '\\');
        g_string_append_c(json, *at);
    }
    if (!*at)
        return at;
    g_string_append_c(json, '"');
    return at + strlen(close);
}

static const char *copy_word(GString *json, const char *text, bool string)
{
    size_t length = strcspn(text, string ? "[]," : "[], \xc2");
    length = length ? length : (size_t)(g_utf8_next_char(text) - text);
    g_autofree char *word = g_strchomp(g_strndup(text, length));
    if (string)
        append_quoted(json, word, strlen(word));
    else if (g_str_has_prefix(word, "−")) /* a typeset minus */
        g_string_append_printf(json, "-%s", g_utf8_next_char(word));
    else
        g_string_append(json, !g_ascii_strcasecmp(word, "true")    ? "true"
                              : !g_ascii_strcasecmp(word, "false") ? "false"
                                                                   : word);
    return text + length;
}

/* Strings may go without quotes only where the type says that they are strings. */
static char *cell_as_json(const char *cell, const Type *type)
{
    GString *json = g_string_new(NULL);
    bool strings = type && type->scalar == TYPE_STRING;
    if (strings && !type->depth && !closing_quote(cell)) {
        append_quoted(json, cell, strlen(cell));
        return g_string_free(json, false);
    }
    /* Inside an array, such commas could not be told from those between its elements. */
    if (*cell != '[' && strchr(cell, ',') &&
        regex_matches("^-?[1-9]\\d{0,2}(?:,\\d{3})++(?:\\.\\d++)?$", cell)) {
        g_string_replace(g_string_append(json, cell), ",", "", 0);
        return g_string_free(json, false);
    }
    for (const char *at = cell; *at;) {
        bool space = g_unichar_isspace(g_utf8_get_char(at));
        if (space || strchr("[],", *at)) {
            g_string_append_c(json, space ? ' ' : *at);
            at = g_utf8_next_char(at);
        } else {
            at = closing_quote(at) ? copy_string(json, at) : copy_word(json, at, strings);
        }
    }
    return g_string_free(json, false);
}

json_t *cell_value(const char *cell, const Type *type, GError **error)
{
    g_autofree char *json = cell_as_json(cell, type);
    json_error_t cause;
    if (!*cell)
        return fault_input(error, " is empty");
    json_t *value = json_loads(json, JSON_DECODE_ANY, &cause);
    if (!value)
        fault_input(error, " is not a value (%s)%s", cause.text,
                    type ? "" : "; put a string in quotes, or " GIVE_SIGNATURE);
    return value;
}

bool is_numeric(Scalar scalar)
{
    return scalar == TYPE_INT || scalar == TYPE_LONG || scalar == TYPE_DOUBLE;
}

static Scalar scalar_of(const json_t *value)
{
    json_int_t whole = json_integer_value(value);
    return json_is_string(value)                      ? TYPE_STRING
           : json_is_boolean(value)                   ? TYPE_BOOL
           : json_is_real(value)                      ? TYPE_DOUBLE
           : whole < G_MININT32 || whole > G_MAXINT32 ? TYPE_LONG
                                                      : TYPE_INT;
}

static bool refuse_mixture(const Guess *guess, const char *found, GError **error)
{
    g_autofree char *before = guess->known ? type_text(guess->type) : g_strdup("arrays");
    return fault_input(error, " has %s where the values before it have %s; a column has one type", found,
                       before);
}

/* Widens the guess to take in a value that lies `depth` arrays deep. */
static bool widen(Guess *guess, const json_t *value, int depth, GError **error)
{
    if (json_is_null(value) || json_is_object(value))
        return fault_input(error, " holds %s, which no type has", json_is_null(value) ? "null" : "an object");
    if (json_is_array(value)) {
        if (depth == 2)
            return fault_input(error, " nests arrays over two levels deep");
        if (guess->known && guess->type.depth <= depth)
            return refuse_mixture(guess, "a deeper array", error);
        guess->type.depth = MAX(guess->type.depth, depth + 1);
        for (size_t i = 0; i < json_array_size(value); i++)
            if (!widen(guess, json_array_get(value, i), depth + 1, error))
                return false;
        return true;
    }
    Type type = {.scalar = scalar_of(value), .depth = depth};
    bool numbers = is_numeric(type.scalar) && is_numeric(guess->type.scalar);
    if (depth < guess->type.depth || (guess->known && type.scalar != guess->type.scalar && !numbers)) {
        g_autofree char *found = type_text(type);
        return refuse_mixture(guess, found, error);
    }
    /* The numeric types are declared from the narrowest up. */
    type.scalar = guess->known ? MAX(type.scalar, guess->type.scalar) : type.scalar;
    *guess = (Guess){.type = type, .known = true};
    return true;
}

bool guess_widen(Guess *guess, const json_t *value, GError **error)
{
    return widen(guess, value, 0, error);
}
