/* Edits that take items out of arrays and strings. */
#include "harness/input/declared/shrink.h"

enum { MOST_PARTNERS = 4 };

/* All the lists that lie `level` deep in a value: its rows, say, so that a cut takes a column out. */
typedef struct {
    const Rule *rule;
    int level;
} Axis;

void cut_in_pieces(Shrinker *shrinker, const Cutter *cutter, const void *what)
{
    size_t length = cutter->length(shrinker, what);
    for (size_t count = length; count && !shrinker->stopped; count = count > 3 ? count / 2 : count - 1) {
        /* From the end, so that a cut moves none of the places still to come. Fine cuts are tried at the ends
         * alone. */
        bool everywhere = length <= count * shrinker->pieces, overlapping = count <= 3;
        for (size_t end = length; end >= count && !shrinker->stopped;) {
            bool kept = cutter->cut(shrinker, what, end - count, count);
            length = cutter->length(shrinker, what);
            size_t next = kept || !overlapping ? end - count : end - 1;
            next = everywhere || kept ? next : 0;
            end = MIN(next < count && end > count ? count : next, length);
        }
        count = MIN(count, length + 1);
    }
}

/* Across lists of one length, which may be tied: a board's rows, or the names and the scores. */

static size_t axis_length(const Shrinker *shrinker, const void *what)
{
    const Axis *axis = what;
    g_autoptr(GPtrArray) lists = value_parts(&shrinker->best.items[axis->rule->index], axis->level);
    size_t length = 0;
    EACH_ITEM (const Value, list, lists)
        length = MAX(length, list->count);
    return length;
}

static bool is_fixed(const Axis *axis)
{
    const Bounds *bounds = length_bounds(axis->rule, axis->level, axis->rule->elements);
    return bounds->low && bounds->low == bounds->high && formula_is_constant(bounds->low);
}

static void cut_axis(Value *input, const Axis *axis, size_t start, size_t count)
{
    g_autoptr(GPtrArray) lists = value_parts(&input->items[axis->rule->index], axis->level);
    EACH_ITEM (Value, list, lists)
        value_cut(list, start, count);
}

static size_t find_partners(const Shrinker *shrinker, const Axis *axis, Axis *partners)
{
    const Declared *declared = shrinker->declared;
    size_t count = 0, length = axis_length(shrinker, axis);
    for (Axis other = {declared->rules}; other.rule < declared->rules + declared->count; other.rule++) {
        for (other.level = 0; other.level < type_levels(other.rule->type); other.level++) {
            bool itself = other.rule == axis->rule && other.level == axis->level;
            if (!itself && count < MOST_PARTNERS && !is_fixed(&other) &&
                axis_length(shrinker, &other) == length)
                partners[count++] = other;
        }
    }
    return count;
}

/* Alone, with all its partners, and if neither is legal with some of them. */
static bool cut_across(Shrinker *shrinker, const void *what, size_t start, size_t count)
{
    Axis partners[MOST_PARTNERS];
    unsigned sets = 1U << find_partners(shrinker, what, partners);
    bool any_fit = false;
    for (unsigned i = 0; i < sets && (i < 2 || !any_fit); i++) {
        unsigned set = (sets - i) % sets;
        Value edited = value_copy(&shrinker->best);
        cut_axis(&edited, what, start, count);
        for (unsigned partner = 0; set >> partner; partner++)
            if (set >> partner & 1)
                cut_axis(&edited, &partners[partner], start, count);
        Tried tried = shrinker_try(shrinker, edited);
        if (tried == KEPT)
            return true;
        any_fit |= tried == PASSED;
    }
    return false;
}

void cut_lists(Shrinker *shrinker)
{
    const Declared *declared = shrinker->declared;
    for (Axis axis = {declared->rules}; axis.rule < declared->rules + declared->count; axis.rule++)
        for (axis.level = 0; axis.level < type_levels(axis.rule->type); axis.level++)
            if (!is_fixed(&axis))
                cut_in_pieces(shrinker, &(Cutter){axis_length, cut_across}, &axis);
}

/* Out of one inner list, and then also out of all that equal it: a name must stay the same wherever it
 * stands. */

typedef struct {
    Axis axis;
    size_t place;
} Inner;

static Value *inner_list(const Value *input, const Inner *inner)
{
    g_autoptr(GPtrArray) lists = value_parts(&input->items[inner->axis.rule->index], inner->axis.level);
    return inner->place < lists->len ? lists->pdata[inner->place] : NULL;
}

static size_t inner_length(const Shrinker *shrinker, const void *what)
{
    const Value *list = inner_list(&shrinker->best, what);
    return list ? list->count : 0;
}

static void cut_equals(Value *value, int levels, const Value *model, size_t start, size_t count)
{
    if (levels == 1 && !value_compare(value, model))
        value_cut(value, start, count);
    for (size_t i = 0; levels > 1 && i < value->count; i++)
        cut_equals(&value->items[i], levels - 1, model, start, count);
}

static bool cut_inside(Shrinker *shrinker, const void *what, size_t start, size_t count)
{
    const Declared *declared = shrinker->declared;
    const Inner *inner = what;
    Value edited = value_copy(&shrinker->best);
    if (inner->axis.level == inner->axis.rule->type.depth) {
        const Value *string = inner_list(&shrinker->best, inner);
        for (size_t i = 0; i < declared->count; i++)
            if (declared->rules[i].type.scalar == TYPE_STRING)
                cut_equals(&edited.items[i], type_levels(declared->rules[i].type), string, start, count);
        if (shrinker_try(shrinker, edited) == KEPT)
            return true;
        edited = value_copy(&shrinker->best);
    }
    value_cut(inner_list(&edited, inner), start, count);
    return shrinker_try(shrinker, edited) == KEPT;
}

void cut_inner_lists(Shrinker *shrinker)
{
    const Declared *declared = shrinker->declared;
    for (Axis axis = {declared->rules}; axis.rule < declared->rules + declared->count; axis.rule++) {
        for (axis.level = axis.rule->type.depth > 0; axis.level < type_levels(axis.rule->type);
             axis.level++) {
            if (axis.level == 1 && axis.rule->rectangular)
                continue;
            for (Inner inner = {axis, 0};
                 inner.place < shrinker->pieces && inner_list(&shrinker->best, &inner); inner.place++)
                cut_in_pieces(shrinker, &(Cutter){inner_length, cut_inside}, &inner);
        }
    }
}
