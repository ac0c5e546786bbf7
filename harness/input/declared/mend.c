#include "harness/input/declared/drawing.h"
#include "harness/input/declared/shrink.h"

/* The first list that lies `level` deep, or NULL. */
static const Value *first_list(const Value *value, int level)
{
    for (; level && value; level--)
        value = value->count ? value->items : NULL;
    return value;
}

static int64_t least_length(const Rule *rule, int level, const Value *input)
{
    return possible_lengths(rule, level, rule->elements, &(Scope){.values = input->items}).low;
}

/* Lowers a number that the length depends on, as n in "length: n - 1", to the greatest that allows `length`.
 */
static void follow_length(const Declared *declared, const Rule *rule, int level, int64_t length, Value *input)
{
    for (size_t i = declared->count; i-- > 0 && least_length(rule, level, input) > length;) {
        const Rule *cause = declared->order[i];
        if (!(rule->uses & rule_mask(cause)) || !cause->forces_length || !is_whole_number(cause->type))
            continue;
        int64_t *number = &input->items[cause->index].number, old = *number, low = -1, high = old;
        while (low + 1 < high) {
            *number = low + 1 + (high - (low + 1)) / 2;
            *(least_length(rule, level, input) > length ? &high : &low) = *number;
        }
        *number = low < 0 ? old : low;
    }
}

static void mend_element(const Rule *rule, Value *value, const Element *element, Scope *scope)
{
    Choices choices = element_choices(rule, element, scope);
    if (choices.none || rule_has_once(rule, value))
        return;
    if (choices.list) {
        /* A long list would make this quadratic; such an edit is then merely not legal. */
        bool allowed = choices.list->count > 100;
        for (size_t i = 0; !allowed && i < choices.list->count; i++)
            allowed = !value_compare(&choices.list->items[i], value);
        if (!allowed) {
            value_clear(value);
            *value = choices_at(&choices, 0);
        }
    } else if (!value->is_list) {
        uint64_t place =
            value->number < choices.low ? 0 : ((uint64_t)value->number - choices.low) / choices.step;
        *value = choices_at(&choices, MIN(place, choices.last));
    }
}

static void mend_part(const Rule *rule, Value *value, int level, const Element *element, Scope *scope)
{
    if (value->is_list)
        value_cut(value, MAX(length_span(rule, level, element, scope).high, 0), SIZE_MAX);
    if (level == rule->type.depth) {
        mend_element(rule, value, element, scope);
        return;
    }
    scope->row = value;
    for (size_t i = 0; i < value->count; i++) {
        scope->place = level ? scope->place : i;
        mend_part(rule, &value->items[i], level + 1, rule_element(rule, i), scope);
    }
}

void mend(const Declared *declared, const Value *before, Value *edited)
{
    for (const Rule *rule = declared->rules; rule < declared->rules + declared->count; rule++) {
        for (int level = 0; level < type_levels(rule->type); level++) {
            const Value *old = first_list(&before->items[rule->index], level);
            const Value *new = first_list(&edited->items[rule->index], level);
            if (old && new &&new->count < old->count)
                follow_length(declared, rule, level, new->count, edited);
        }
    }
    for (size_t i = 0; i < declared->count; i++) {
        const Rule *rule = declared->order[i];
        Scope scope = {.values = edited->items};
        mend_part(rule, &edited->items[rule->index], 0, rule->elements, &scope);
        rule_arrange(rule, &edited->items[rule->index], &scope);
    }
}
