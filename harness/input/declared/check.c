#include "harness/input/declared/check.h"

#include "harness/input/declared/graph.h"
#include "harness/input/declared/sort.h"

enum { SHOWN_CHARACTERS = 40, SHORT_LIST = 8 };

typedef struct {
    const Rule *rule;
    Scope scope;
    size_t path[2];      /* to what is being checked */
    GHashTable *allowed; /* the long lists of allowed values, and what they hold */
    Flaw *flaw;
} Check;

char *bounds_text(const Bounds *bounds)
{
    if (!bounds->low)
        return g_strdup("its type");
    return bounds->low == bounds->high ? g_strdup(bounds->low->text)
                                       : g_strdup_printf("[%s, %s]", bounds->low->text, bounds->high->text);
}

/* "a[2] is 7, WHAT BOUNDS" for a number or string, and "a[2] WHAT BOUNDS" for an array. */
static bool refuse(const Check *check, const Value *value, int level, const char *what, const Bounds *bounds)
{
    if (!check->flaw)
        return false;
    const Rule *rule = check->rule;
    g_autoptr(GString) place = g_string_new(rule->name);
    for (int i = 0; i < level; i++)
        g_string_append_printf(place, "[%zu]", check->path[i]);
    if (level == rule->type.depth) {
        Value start = *value;
        start.count = MIN(start.count, SHOWN_CHARACTERS);
        value_json(&start, (Type){rule->type.scalar}, g_string_append(place, " is "));
        g_string_append(place, start.count < value->count ? "..., which" : ", which");
    }
    g_autofree char *limit = bounds ? bounds_text(bounds) : g_strdup("");
    return flaw_set(check->flaw, rule->line, "%s %s%s", place->str, what, limit);
}

static bool check_length(Check *check, const Value *list, int level, const Element *element)
{
    const Bounds *bounds = length_bounds(check->rule, level, element);
    if (!bounds->low || span_has(length_span(check->rule, level, element, &check->scope), list->count))
        return true;
    char what[64];
    g_snprintf(what, sizeof what, "has length %u, not ", list->count);
    return refuse(check, list, level, what, bounds);
}

static bool is_allowed(Check *check, const Value *list, const Value *value)
{
    if (list->count <= SHORT_LIST) {
        EACH_VALUE (item, list)
            if (!value_compare(item, value))
                return true;
        return false;
    }
    uint64_t name = GPOINTER_TO_SIZE(list);
    check->allowed = check->allowed ? check->allowed : hashes_new();
    if (hashes_add(check->allowed, name))
        EACH_VALUE (item, list)
            hashes_add(check->allowed, name + value_hash(item));
    return hashes_have(check->allowed, name + value_hash(value));
}

static bool check_string(Check *check, const Value *string, const Element *element)
{
    int level = check->rule->type.depth;
    if (element->pattern && !pattern_accepts(element->pattern, string))
        return refuse(check, string, level, "does not match the pattern", NULL);
    EACH_VALUE (character, string)
        if (element->alphabet && !alphabet_has(element->alphabet, character->number) &&
            !rule_has_once(check->rule, character))
            return refuse(check, string, level, "has a character outside the alphabet", NULL);
    return check_length(check, string, level, element);
}

static bool check_element(Check *check, const Value *value, const Element *element)
{
    const Rule *rule = check->rule;
    int level = rule->type.depth;
    if (rule->diagonal && check->path[0] == check->path[1])
        return value->number == number_held(formula_value(rule->diagonal, &check->scope), rule->type) ||
               refuse(check, value, level, "is not the diagonal's number", NULL);
    if (rule_has_once(rule, value))
        return true;
    const Value *allowed = allowed_values(element, &check->scope);
    if (allowed && !is_allowed(check, allowed, value))
        return refuse(check, value, level, "one_of does not allow", NULL);
    if (value->is_list)
        return check_string(check, value, element);
    Span span = number_span(rule, element, &check->scope);
    if (!span_has(span, value->number))
        return refuse(check, value, level, "is outside ", &element->range);
    return ((uint64_t)value->number - span.low) % element->step == 0 ||
           refuse(check, value, level, "is not on a step of ", &element->range);
}

static bool check_part(Check *check, const Value *value, int level, const Element *element)
{
    const Rule *rule = check->rule;
    if (level == rule->type.depth || level == G_N_ELEMENTS(check->path))
        return check_element(check, value, element);
    if (!check_length(check, value, level, element))
        return false;
    check->scope.row = value;
    for (size_t i = 0; i < value->count; i++) {
        check->path[level] = i;
        check->scope.place = check->path[0];
        if (!check_part(check, &value->items[i], level + 1, rule_element(rule, i)))
            return false;
    }
    const Formula *broken = level == rule->type.depth - 1 ? rule_broken_condition(rule, &check->scope) : NULL;
    return !broken || refuse(check, value, level, "breaks the condition ", &(Bounds){broken, broken});
}

static bool is_sorted(const Rule *rule, const Value *list)
{
    for (size_t i = 1; i < list->count; i++)
        if (rule_compare(&list->items[i - 1], &list->items[i], (void *)rule) > 0)
            return false;
    return true;
}

static const char *row_flaw(const Rule *rule, const Value *rows, size_t place)
{
    const Value *row = &rows->items[place];
    if (rule->distinct_inside && has_repeat(row))
        return "holds something twice";
    if (rule->order == INSIDE && !is_sorted(rule, row))
        return "is not sorted";
    if (rule->rectangular && row->count != rows->items[0].count)
        return "has another length than the first";
    if ((rule->symmetric || rule->diagonal) && row->count != rows->count)
        return "is not as long as a square's row";
    for (size_t i = 0; rule->symmetric && i < place; i++)
        if (row->items[i].number != rows->items[i].items[place].number)
            return "is not symmetric to its column";
    return NULL;
}

static bool has_each_once(const Rule *rule, const Value *value)
{
    g_autoptr(GPtrArray) leaves = value_parts(value, type_levels(rule->type));
    EACH_VALUE (single, &rule->once) {
        size_t times = 0;
        EACH_ITEM (const Value, leaf, leaves)
            times += leaf->number == single->number;
        if (times != 1)
            return false;
    }
    return true;
}

static bool breaks_distinct(const Rule *rule, const Value *value)
{
    if (!rule->distinct_all && !rule->column_count)
        return rule->distinct && has_repeat(value);
    g_autoptr(GHashTable) seen = rule_wants_distinct(rule) ? hashes_new() : NULL;
    for (size_t i = 0; seen && i < value->count; i++)
        if (!rule_admits(rule, &value->items[i], seen))
            return true;
    return false;
}

static const char *whole_flaw(const Rule *rule, const Value *value, Scope *scope)
{
    if (breaks_distinct(rule, value))
        return "holds something twice that must be distinct";
    if (rule->order && rule->order != INSIDE && !is_sorted(rule, value))
        return "is not sorted";
    Choices all = rule->permutation ? element_choices(rule, rule->elements, scope) : (Choices){.none = true};
    if (!all.none && value->count != all.last + 1)
        return "is not a whole permutation";
    if (rule->subset && rule_surplus(rule, (Value *)value, scope, false))
        return "holds something more often than subset_of allows";
    if (rule->once.count && !has_each_once(rule, value))
        return "does not hold each of \"once\" exactly once";
    return rule->graph ? graph_flaw(rule->graph, value, graph_nodes(rule, scope)) : NULL;
}

static bool check_rule(Check *check, const Value *value)
{
    const Rule *rule = check->rule;
    if (!check_part(check, value, 0, rule->elements))
        return false;
    for (size_t i = 0; type_levels(rule->type) > 1 && i < value->count; i++) {
        const char *what = row_flaw(rule, value, check->path[0] = i);
        if (what)
            return refuse(check, &value->items[i], 1, what, NULL);
    }
    const char *what = whole_flaw(rule, value, &check->scope);
    return !what || refuse(check, value, 0, what, NULL);
}

bool check_value(const Declared *declared, const Rule *rule, const Value *input, uint64_t known, Flaw *flaw)
{
    Check check = {.rule = rule, .scope.values = input->items, .flaw = flaw};
    bool legal = check_rule(&check, &input->items[rule->index]);
    g_clear_pointer(&check.allowed, g_hash_table_unref);
    for (guint i = 0; legal && i < declared->conditions->len; i++) {
        Condition condition = g_array_index(declared->conditions, Condition, i);
        uint64_t uses = condition.formula->uses;
        if ((!uses || (uses & ~known) == rule_mask(rule)) &&
            !(formula_value(condition.formula, &check.scope) > 0))
            return flaw_set(flaw, condition.line, "require: %s does not hold", condition.formula->text);
    }
    return legal;
}

bool check_input(const Declared *declared, const Value *input, Flaw *flaw)
{
    uint64_t known = 0;
    for (size_t i = 0; i < declared->count; known |= rule_mask(declared->order[i++]))
        if (!check_value(declared, declared->order[i], input, known, flaw))
            return false;
    return true;
}
