/* Reading a result. A field that is missing or of another type reads as empty, zero or false. */
#pragma once

#include <string.h>

#include "harness/base/fault.h"

/* Loops over the array at `key`, declaring `item`. */
#define EACH(item, object, key)                                                                              \
    for (size_t item##_at = 0; item##_at < field_count(object, key); item##_at++)                            \
        for (json_t * (item) = json_array_get(field_get(object, key), item##_at); (item); (item) = NULL)

static inline json_t *field_get(const json_t *object, const char *key)
{
    return json_object_get(object, key);
}

static inline const char *field_text(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static inline double field_number(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

static inline bool field_flag(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}

static inline size_t field_count(const json_t *object, const char *key)
{
    return json_array_size(json_object_get(object, key));
}

/* Whether the field is there and not null. */
static inline bool field_set(const json_t *object, const char *key)
{
    const json_t *value = json_object_get(object, key);
    return value && !json_is_null(value);
}

static inline bool field_is(const json_t *object, const char *key, const char *text)
{
    return strcmp(field_text(object, key), text) == 0;
}

/* Whether two objects agree on a field. Two that lack it do. */
static inline bool field_same(const json_t *a, const json_t *b, const char *key)
{
    return field_set(a, key) ? json_equal(json_object_get(a, key), json_object_get(b, key))
                             : !field_set(b, key);
}

/* These order two numbers, or two objects by a number, as strcmp does. */
static inline int compare_numbers(double a, double b)
{
    return (a > b) - (a < b);
}

static inline int field_compare(const json_t *a, const json_t *b, const char *key)
{
    return compare_numbers(field_number(a, key), field_number(b, key));
}
