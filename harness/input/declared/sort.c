#include "harness/input/declared/sort.h"

/* On a short list, counting all the digits costs more than qsort does. */
enum { SHORT_LIST = 256, DIGIT_BITS = 11, DIGITS = 1 << DIGIT_BITS };

typedef struct {
    uint64_t key;
    const Value *item;
} Keyed;

/* The first number in it, made unsigned. A lesser value never has a greater one. */
static uint64_t lead(const Value *value)
{
    return !value->is_list ? (uint64_t)value->number - INT64_MIN : value->count ? lead(value->items) : 0;
}

/* A radix sort, which takes as many passes as the spread of the keys has digits. Free the result. */
static Keyed *sorted_by_lead(const Value *list)
{
    Keyed *from = g_new(Keyed, list->count), *to = g_new(Keyed, list->count);
    uint64_t least = UINT64_MAX, most = 0;
    for (size_t i = 0; i < list->count; i++) {
        from[i] = (Keyed){lead(&list->items[i]), &list->items[i]};
        least = MIN(least, from[i].key);
        most = MAX(most, from[i].key);
    }
    for (int shift = 0; shift < 64 && (most - least) >> shift; shift += DIGIT_BITS) {
        uint32_t starts[DIGITS + 1] = {0};
        for (size_t i = 0; i < list->count; i++)
            starts[((from[i].key - least) >> shift) % DIGITS + 1]++;
        for (size_t digit = 1; digit < DIGITS; digit++)
            starts[digit] += starts[digit - 1];
        for (size_t i = 0; i < list->count; i++)
            to[starts[((from[i].key - least) >> shift) % DIGITS]++] = from[i];
        Keyed *filled = to;
        to = from;
        from = filled;
    }
    g_free(to);
    return from;
}

void sort_rising(Value *list)
{
    if (list->count <= SHORT_LIST) {
        if (list->count)
            qsort(list->items, list->count, sizeof(Value), value_compare);
        return;
    }
    g_autofree Keyed *order = sorted_by_lead(list);
    if (!list->items->is_list) {
        for (size_t i = 0; i < list->count; i++)
            list->items[i].number = (int64_t)(order[i].key + INT64_MIN);
        return;
    }
    /* Copies lie in memory in their new order, which spares every later pass a cache miss for each row. */
    Value sorted = value_list(list->count);
    for (size_t i = 0; i < list->count; i++)
        sorted.items[i] = value_copy(order[i].item);
    for (size_t start = 0, end = 1; end <= list->count; end++) {
        if (end < list->count && order[end].key == order[start].key)
            continue;
        qsort(sorted.items + start, end - start, sizeof(Value), value_compare);
        start = end;
    }
    value_clear(list);
    *list = sorted;
}

void sort_falling(Value *list)
{
    sort_rising(list);
    for (size_t i = 0; i < list->count / 2; i++) {
        Value *a = &list->items[i], *b = &list->items[list->count - 1 - i], item = *a;
        *a = *b;
        *b = item;
    }
}

bool has_repeat(const Value *list)
{
    g_auto(Value) keys = value_list(list->count);
    for (size_t i = 0; i < list->count; i++) {
        const Value *item = &list->items[i];
        keys.items[i].number = item->is_list ? (int64_t)value_hash(item) : item->number;
    }
    sort_rising(&keys);
    for (size_t i = 1; i < keys.count; i++)
        if (keys.items[i].number == keys.items[i - 1].number)
            return true;
    return false;
}
