#include "harness/input/declared/rules.h"

#include "harness/input/declared/sort.h"

bool flaw_set(Flaw *flaw, int line, const char *format, ...)
{
    if (!flaw)
        return false;
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    flaw_clear(flaw);
    *flaw = (Flaw){text, line};
    return false;
}

void flaw_clear(Flaw *flaw)
{
    g_clear_pointer(&flaw->text, g_free);
}

/* The part of `widest` that is within the bounds. */
static Span narrowed(Span widest, const Bounds *bounds, int64_t unit, Scope *scope)
{
    if (!bounds->low)
        return widest;
    const long double slack = unit > 1 ? 1e-3L : 0; /* 0.1 is not quite 100000 millionths */
    long double low = formula_value(bounds->low, scope) * unit - slack;
    long double high = formula_value(bounds->high, scope) * unit + slack;
    if (!(low <= widest.high && high >= widest.low))
        return (Span){1, 0};
    Span span = {low > widest.low ? (int64_t)low : widest.low,
                 high < widest.high ? (int64_t)high : widest.high};
    return (Span){span.low + (span.low < low), span.high - (span.high > high)};
}

const Bounds *length_bounds(const Rule *rule, int level, const Element *element)
{
    return level < rule->type.depth ? &rule->lengths[level] : &element->length;
}

Span length_span(const Rule *rule, int level, const Element *element, Scope *scope)
{
    bool patterned = level == rule->type.depth && element->pattern;
    return narrowed(patterned ? pattern_lengths(element->pattern) : (Span){0, INT64_MAX},
                    length_bounds(rule, level, element), 1, scope);
}

Span number_span(const Rule *rule, const Element *element, Scope *scope)
{
    Span widest = rule->type.scalar == TYPE_BOOL  ? (Span){0, 1}
                  : rule->type.scalar == TYPE_INT ? (Span){INT32_MIN, INT32_MAX}
                                                  : (Span){INT64_MIN, INT64_MAX};
    Span span = narrowed(widest, &element->range, type_unit(rule->type), scope);
    if (element->step > 1 && span.low < span.high)
        span.high -= (int64_t)(((uint64_t)span.high - span.low) % element->step);
    return span;
}

const Value *allowed_values(const Element *element, const Scope *scope)
{
    return element->source >= 0      ? &scope->values[element->source]
           : element->one_of.is_list ? &element->one_of
                                     : NULL;
}

Choices element_choices(const Rule *rule, const Element *element, Scope *scope)
{
    const Value *list = allowed_values(element, scope);
    if (list)
        return (Choices){.list = list, .last = list->count - 1, .none = !list->count};
    if (element->alphabet)
        return (Choices){.alphabet = element->alphabet, .last = alphabet_size(element->alphabet) - 1};
    Span span = number_span(rule, element, scope);
    uint64_t low = span.low;
    return (Choices){.low = span.low,
                     .step = element->step,
                     .last = (span.high - low) / element->step,
                     .plainest = (CLAMP(0, span.low, span.high) - low) / element->step,
                     .none = span.low > span.high};
}

Value choices_at(const Choices *choices, uint64_t place)
{
    if (choices->list)
        return value_copy(&choices->list->items[place]);
    return (Value){.number = choices->alphabet ? alphabet_at(choices->alphabet, place)
                                               : (int64_t)(choices->low + place * choices->step)};
}

bool rule_has_once(const Rule *rule, const Value *leaf)
{
    EACH_VALUE (single, &rule->once)
        if (!leaf->is_list && single->number == leaf->number)
            return true;
    return false;
}

bool rule_wants_distinct(const Rule *rule)
{
    bool wanted = rule->distinct || rule->distinct_all;
    for (size_t i = 0; i < rule->column_count; i++)
        wanted |= rule->elements[i].distinct;
    return wanted;
}

bool rule_admits(const Rule *rule, const Value *item, GHashTable *seen)
{
    size_t cells = rule->type.depth == 2 ? item->count : 0;
    for (int adding = 0; adding < 2; adding++) {
        for (size_t i = 0; i <= cells; i++) {
            bool whole = i == cells;
            if (whole ? !rule->distinct : !rule->distinct_all && !rule_element(rule, i)->distinct)
                continue;
            uint64_t hash =
                whole ? value_hash(item) : value_hash(&item->items[i]) + 1 + (rule->distinct_all ? 0 : i);
            if (adding ? !hashes_add(seen, hash) : cells && hashes_have(seen, hash))
                return false;
        }
    }
    return true;
}

const Formula *rule_broken_condition(const Rule *rule, Scope *scope)
{
    EACH_ITEM (const Formula, condition, rule->conditions)
        if (!(formula_value(condition, scope) > 0))
            return condition;
    return NULL;
}

int rule_compare(const void *left, const void *right, void *data)
{
    const Rule *rule = data;
    const Value *a = left, *b = right;
    if (rule->order == BY_COLUMN && rule->order_column < MIN(a->count, b->count))
        return value_compare(&a->items[rule->order_column], &b->items[rule->order_column]);
    return rule->order == DESCENDING ? value_compare(b, a) : value_compare(a, b);
}

/* Changes how many there are of the item, unless that would leave fewer than none. */
static bool restock(GHashTable *stock, const Value *item, int change)
{
    void *key = GSIZE_TO_POINTER(value_hash(item));
    int count = GPOINTER_TO_INT(g_hash_table_lookup(stock, key)) + change;
    g_hash_table_insert(stock, key, GINT_TO_POINTER(MAX(count, 0)));
    return count >= 0;
}

size_t rule_surplus(const Rule *rule, Value *value, const Scope *scope, bool mend)
{
    const Value *source = allowed_values(rule->elements, scope);
    g_autoptr(GHashTable) stock = hashes_new();
    g_autoptr(GPtrArray) surplus = g_ptr_array_new();
    EACH_VALUE (item, source)
        restock(stock, item, 1);
    EACH_VALUE (item, value)
        if (!restock(stock, item, -1))
            g_ptr_array_add(surplus, item);
    EACH_VALUE (spare, source) {
        if (mend && surplus->len && restock(stock, spare, -1)) {
            Value *item = g_ptr_array_steal_index(surplus, surplus->len - 1);
            value_clear(item);
            *item = value_copy(spare);
        }
    }
    return surplus->len;
}

void rule_arrange(const Rule *rule, Value *value, Scope *scope)
{
    if (rule->subset)
        rule_surplus(rule, value, scope, true);
    if (rule->order == BY_COLUMN && value->count)
        qsort_r(value->items, value->count, sizeof(Value), rule_compare, (void *)rule);
    else if (rule->order && rule->order != INSIDE)
        (rule->order == DESCENDING ? sort_falling : sort_rising)(value);
    for (size_t i = 0; i < value->count; i++) {
        Value *row = &value->items[i];
        if (rule->order == INSIDE)
            sort_rising(row);
        if (rule->diagonal && i < row->count)
            row->items[i].number = number_held(formula_value(rule->diagonal, scope), rule->type);
        for (size_t j = 0; rule->symmetric && j < MIN(i, row->count); j++)
            if (i < value->items[j].count)
                row->items[j] = value->items[j].items[i];
    }
}
