/* Fits JSON values to a signature's types. */
#include <math.h>

#include "harness/problem/function.h"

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

static void refuse(Type type, const json_t *value, GError **error)
{
    g_autofree char *wanted = type_text(type),
                    *text = json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    g_autofree char *start = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), 40));
    fault_input(error, " is %s%s, which does not fit the type %s", start,
                g_str_equal(start, text) ? "" : "...", wanted);
}

/* An error's message is built from the inside out: " is 1.5, ...", then "[2] is 1.5, ...". */
static json_t *convert(Type type, json_t *value, GError **error)
{
    if (!type.depth || !json_is_array(value)) {
        json_t *scalar = type.depth ? NULL : scalar_as(type.scalar, value);
        if (!scalar)
            refuse(type, value, error);
        return scalar;
    }
    g_autoptr(json_t) array = json_array();
    size_t i;
    json_t *element;
    json_array_foreach (value, i, element) {
        if (json_array_append_new(array, convert((Type){type.scalar, type.depth - 1}, element, error))) {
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
