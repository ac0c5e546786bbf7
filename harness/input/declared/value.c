#include "harness/input/declared/value.h"

#include <math.h>

#include "harness/input/rng.h"

Value value_list(size_t count)
{
    return (Value){.items = g_new0(Value, count), .count = count, .is_list = true};
}

Value value_of_text(const char *utf8, size_t bytes)
{
    g_autofree char *valid = g_utf8_make_valid(utf8, (gssize)bytes);
    Value string = value_list(g_utf8_strlen(valid, -1));
    const char *at = valid;
    EACH_VALUE (character, &string) {
        character->number = g_utf8_get_char(at);
        at = g_utf8_next_char(at);
    }
    return string;
}

Value value_copy(const Value *value)
{
    if (!value->is_list)
        return *value;
    Value copy = value_list(value->count);
    for (size_t i = 0; i < copy.count; i++)
        copy.items[i] = value_copy(&value->items[i]);
    return copy;
}

void value_clear(Value *value)
{
    if (value->is_list) {
        EACH_VALUE (item, value)
            value_clear(item);
        g_free(value->items);
    }
    *value = (Value){0};
}

void value_cut(Value *list, size_t start, size_t count)
{
    if (start >= list->count)
        return;
    count = MIN(count, list->count - start);
    for (size_t i = start; i < start + count; i++)
        value_clear(&list->items[i]);
    list->count -= count;
    memmove(list->items + start, list->items + start + count, (list->count - start) * sizeof(Value));
}

int value_compare(const void *left, const void *right)
{
    const Value *a = left, *b = right;
    if (!a->is_list)
        return (a->number > b->number) - (a->number < b->number);
    for (size_t i = 0; i < a->count && i < b->count; i++) {
        int order = value_compare(&a->items[i], &b->items[i]);
        if (order)
            return order;
    }
    return (a->count > b->count) - (a->count < b->count);
}

uint64_t value_hash(const Value *value)
{
    uint64_t hash = rng_next(&(Rng){value->is_list ? value->count : (uint64_t)value->number});
    EACH_VALUE (item, value)
        hash = rng_next(&(Rng){hash * 3 + value_hash(item)});
    return hash;
}

size_t value_size(const Value *value)
{
    size_t size = !value->count;
    EACH_VALUE (item, value)
        size += value_size(item);
    return size;
}

static void gather(const Value *value, int level, GPtrArray *parts)
{
    if (!level)
        g_ptr_array_add(parts, (Value *)value);
    else
        EACH_VALUE (item, value)
            gather(item, level - 1, parts);
}

GPtrArray *value_parts(const Value *value, int level)
{
    GPtrArray *parts = g_ptr_array_new();
    gather(value, level, parts);
    return parts;
}

/* printf would take most of the time that a large input needs. */
static void append_number(int64_t number, int decimals, GString *out)
{
    char digits[24], *end = digits + sizeof digits, *at = end;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    for (; decimals > 1 && rest % 10 == 0; decimals--)
        rest /= 10;
    for (int place = 0; rest || place <= decimals; place++, rest /= 10) {
        if (place && place == decimals)
            *--at = '.';
        *--at = (char)('0' + rest % 10);
    }
    if (number < 0)
        *--at = '-';
    g_string_append_len(out, at, end - at);
}

static void append_quoted(const Value *string, GString *out)
{
    g_string_append_c(out, '"');
    EACH_VALUE (character, string) {
        if (character->number == '"' || character->number == '\\')
            g_string_append_c(out, '\\');
        if (character->number < ' ')
            g_string_append_printf(out, "\\u%04x", (unsigned)character->number);
        else
            g_string_append_unichar(out, character->number);
    }
    g_string_append_c(out, '"');
}

void value_json(const Value *value, Type type, GString *out)
{
    if (type.depth) {
        g_string_append_c(out, '[');
        EACH_VALUE (item, value) {
            if (item != value->items)
                g_string_append_c(out, ',');
            value_json(item, (Type){type.scalar, type.depth - 1}, out);
        }
        g_string_append_c(out, ']');
    } else if (type.scalar == TYPE_STRING) {
        append_quoted(value, out);
    } else if (type.scalar == TYPE_BOOL) {
        g_string_append(out, value->number ? "true" : "false");
    } else {
        append_number(value->number, type.scalar == TYPE_DOUBLE ? 6 : 0, out);
    }
}

Value value_of_json(const json_t *json, Type type)
{
    if (json_is_string(json))
        return value_of_text(json_string_value(json), json_string_length(json));
    if (json_is_real(json))
        return (Value){.number = number_held(json_real_value(json), type)};
    if (!json_is_array(json))
        return (Value){.number = json_integer_value(json) + json_is_true(json)};
    Value list = value_list(json_array_size(json));
    for (size_t i = 0; i < list.count; i++)
        list.items[i] = value_of_json(json_array_get(json, i), type);
    return list;
}

void value_characters(const Value *string, GString *out)
{
    EACH_VALUE (character, string)
        g_string_append_unichar(out, character->number);
}

int64_t number_held(long double number, Type type)
{
    number *= type_unit(type);
    return number >= INT64_MAX ? INT64_MAX : number > INT64_MIN ? llroundl(number) : INT64_MIN;
}
