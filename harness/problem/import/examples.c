#include "harness/problem/import/examples.h"

#include "harness/input/values.h"
#include "harness/problem/import/table.h"

#define GIVE_SIGNATURE "give the types with --signature"

/* What a column's values have shown of its type so far. An empty array shows only a least depth. */
typedef struct {
    Type type;
    bool known;
} Guess;

void examples_clear(Examples *examples)
{
    signature_free(examples->signature);
    json_decref(examples->rows);
}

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

/* This function's errors, like those below, go on from the cell's name. */
static json_t *cell_value(const char *cell, const Type *type, GError **error)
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

static bool is_numeric(Scalar scalar)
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

static const char *title_of(const GPtrArray *rows, size_t column)
{
    return ((const ExampleRow *)rows->pdata[0])->cells[column];
}

static bool blame(const GPtrArray *rows, guint row, size_t column, const char *name, GError **error)
{
    g_prefix_error(error, "%s:%zu: example %u, %s", name, ((const ExampleRow *)rows->pdata[row])->line, row,
                   title_of(rows, column));
    return false;
}

static bool infer_column(const GPtrArray *rows, size_t column, const char *name, Type *type, GError **error)
{
    Guess guess = {0};
    for (guint row = 1; row < rows->len; row++) {
        g_autoptr(json_t) value =
            cell_value(((const ExampleRow *)rows->pdata[row])->cells[column], NULL, error);
        if (!value || !widen(&guess, value, 0, error))
            return blame(rows, row, column, name, error);
    }
    *type = guess.type;
    return guess.known ||
           fault_input(error,
                       " is an empty array, as in every row, so its type is unknown; " GIVE_SIGNATURE) ||
           blame(rows, 1, column, name, error);
}

static Type *column_type(Signature *signature, size_t column)
{
    return column < signature->count ? &signature->parameters[column].type : &signature->returns;
}

static bool check_result_is_last(const ExampleRow *header, size_t last, const char *place, GError **error)
{
    for (size_t i = 0; i < last; i++)
        if (names_the_result(header->cells[i]) && !names_the_result(header->cells[last]))
            return fault_input(error,
                               "%s: the last column, %s, must be the result, but column %zu is named %s",
                               place, header->cells[last], i + 1, header->cells[i]);
    return true;
}

static Signature *infer_signature(const GPtrArray *rows, const char *name, GError **error)
{
    const ExampleRow *header = rows->pdata[0];
    g_autoptr(Signature) signature = signature_new("solution", g_strv_length(header->cells) - 1);
    g_autofree char *place = g_strdup_printf("%s:%zu", name, header->line);
    for (size_t i = 0; i < signature->count; i++)
        signature->parameters[i].name = g_strdup(header->cells[i]);
    bool ok = signature_check(signature, place, error) &&
              check_result_is_last(header, signature->count, place, error);
    for (size_t i = 0; ok && i <= signature->count; i++)
        ok = infer_column(rows, i, name, column_type(signature, i), error);
    return ok ? g_steal_pointer(&signature) : NULL;
}

static bool check_columns(const GPtrArray *rows, const Signature *signature, const char *name, GError **error)
{
    const ExampleRow *header = rows->pdata[0];
    size_t count = g_strv_length(header->cells) - 1;
    if (count != signature->count)
        return fault_input(
            error, "%s:%zu: the table has %zu parameter%s before the result, but the signature has %zu", name,
            header->line, count, count == 1 ? "" : "s", signature->count);
    for (size_t i = 0; i < count; i++)
        for (size_t column = 0; column < count; column++)
            if (column != i && g_str_equal(signature->parameters[i].name, header->cells[column]))
                return fault_input(
                    error, "%s:%zu: %s is column %zu of the table, but parameter %zu of the signature", name,
                    header->line, header->cells[column], column + 1, i + 1);
    return true;
}

static bool read_values(const GPtrArray *rows, const char *name, Examples *examples, GError **error)
{
    for (guint row = 1; row < rows->len; row++) {
        json_t *values = json_array();
        json_array_append_new(examples->rows, values);
        for (size_t column = 0; column <= examples->signature->count; column++) {
            const Type *type = column_type(examples->signature, column);
            g_autoptr(json_t) value =
                cell_value(((const ExampleRow *)rows->pdata[row])->cells[column], type, error);
            if (!value || json_array_append_new(values, value_as(*type, value, "", error)))
                return blame(rows, row, column, name, error);
        }
    }
    return true;
}

bool examples_parse(GBytes *table, const char *name, const char *declaration, Examples *examples,
                    GError **error)
{
    g_autoptr(GPtrArray) rows = example_rows(table, name, &examples->remark, error);
    if (!rows)
        return false;
    examples->rows = json_array();
    examples->signature =
        declaration ? signature_parse(declaration, error) : infer_signature(rows, name, error);
    return examples->signature && check_columns(rows, examples->signature, name, error) &&
           read_values(rows, name, examples, error);
}
