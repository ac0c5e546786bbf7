#include "harness/input/values.h"

#include <math.h>

static json_t *whole_as(Scalar scalar, json_t *value)
{
    double number = json_number_value(value);
    if (scalar == TYPE_INT && (number < G_MININT32 || number > G_MAXINT32))
        return NULL;
    if (json_is_integer(value))
        return json_incref(value);
    /* From 2^53 up, a double may not be the number that was written. */
    return json_is_real(value) && number == floor(number) && fabs(number) < 0x1p53
               ? json_integer((json_int_t)number)
               : NULL;
}

static json_t *scalar_as(Scalar scalar, json_t *value)
{
    switch (scalar) {
    case TYPE_DOUBLE:
        return json_is_number(value) ? json_real(json_number_value(value)) : NULL;
    case TYPE_BOOL:
        return json_is_boolean(value) ? json_incref(value) : NULL;
    case TYPE_STRING:
        return json_is_string(value) ? json_incref(value) : NULL;
    default:
        return whole_as(scalar, value);
    }
}

static void *refuse(Type type, const json_t *value, GError **error)
{
    g_autofree char *wanted = type_text(type),
                    *text = json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    g_autofree char *start = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), 40));
    return fault_input(error, " is %s%s, which does not fit the type %s", start,
                       g_str_equal(start, text) ? "" : "...", wanted);
}

/* An error's message is built from the inside out: " is 1.5, ...", then "[2] is 1.5, ...". */
static json_t *convert(Type type, json_t *value, GError **error)
{
    if (!type.depth || !json_is_array(value)) {
        json_t *scalar = type.depth ? NULL : scalar_as(type.scalar, value);
        return scalar ? scalar : refuse(type, value, error);
    }
    g_autoptr(json_t) array = json_array();
    size_t i;
    json_t *element;
    json_array_foreach (value, i, element) {
        if (json_array_append_new(
                array, convert((Type){.scalar = type.scalar, .depth = type.depth - 1}, element, error))) {
            g_prefix_error(error, "[%zu]", i);
            return NULL;
        }
    }
    return g_steal_pointer(&array);
}

json_t *value_as(Type type, json_t *value, const char *name, GError **error)
{
    json_t *converted = convert(type, value, error);
    if (!converted)
        g_prefix_error(error, "%s", name);
    return converted;
}

/* A JSON tree takes some 40 times the memory of its text. */
enum { MOST_JSON_BYTES = 32 << 20 };

typedef struct {
    const char *name, *start, *at, *end;
} Values;

static bool values_ended(Values *values)
{
    while (values->at < values->end && g_ascii_isspace(*values->at))
        values->at++;
    return values->at == values->end;
}

static int values_line(const Values *values)
{
    int line = 1;
    for (const char *byte = values->start; byte < values->at; byte++)
        line += *byte == '\n';
    return line;
}

/* A value usually has a line to itself, but may take several. */
static json_t *values_next(Values *values, Type type, const char *what, GError **error)
{
    if (values_ended(values))
        return fault_input(error, "%s: the value of %s is missing; the file holds one JSON value a line",
                           values->name, what);
    json_error_t cause;
    g_autoptr(json_t) value =
        json_loadb(values->at, values->end - values->at, JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &cause);
    if (!value)
        return fault_input(error, "%s:%d:%d: %s is not JSON: %s", values->name,
                           values_line(values) + cause.line - 1, cause.column, what, cause.text);
    json_t *fitted = value_as(type, value, what, error);
    if (!fitted)
        g_prefix_error(error, "%s:%d: ", values->name, values_line(values));
    values->at += cause.position;
    return fitted;
}

void value_append_line(GString *text, const json_t *value, size_t flags)
{
    g_autofree char *line = json_dumps(value, flags | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    /* Only a fraction can have lost digits, so most values need not be read back. */
    bool exact = !strpbrk(line, ".e") || strchr(line, '"');
    g_autoptr(json_t) again = exact ? NULL : json_loads(line, JSON_DECODE_ANY, NULL);
    g_autofree char *full =
        exact || json_equal(value, again) ? NULL : json_dumps(value, flags | JSON_ENCODE_ANY);
    g_string_append_c(g_string_append(text, full ? full : line), '\n');
}

GBytes *values_read(const Parameter *parameters, size_t count, GBytes *text, const char *file, GError **error)
{
    size_t length = g_bytes_get_size(text);
    if (length > MOST_JSON_BYTES)
        return fault_input(error, "%s is over %d MiB of JSON", file, MOST_JSON_BYTES >> 20);
    const char *start = length ? g_bytes_get_data(text, NULL) : "";
    Values values = {.name = file, .start = start, .at = start, .end = start + length};
    g_autoptr(GString) lines = g_string_new(NULL);
    for (size_t i = 0; i < count; i++) {
        g_autoptr(json_t) value = values_next(&values, parameters[i].type, parameters[i].name, error);
        if (!value)
            return NULL;
        value_append_line(lines, value, JSON_COMPACT);
    }
    if (values_ended(&values))
        return g_string_free_to_bytes(g_steal_pointer(&lines));
    return fault_input(error, "%s:%d: more follows, where %zu JSON value%s expected", file,
                       values_line(&values), count, count == 1 ? " was" : "s were");
}
