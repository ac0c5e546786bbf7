#include "harness/input/declared/formula.h"

#include <math.h>

/* What a name or an element stands for; NULL if there is no such thing. */
static const Value *find(const Formula *formula, Scope *scope)
{
    if (formula->kind == LITERAL)
        return &formula->string;
    if (formula->kind == NAME)
        return &scope->values[formula->index];
    if (formula->kind == COLUMN)
        return scope->row && formula->index < scope->row->count ? &scope->row->items[formula->index] : NULL;
    const Value *list = find(formula->left, scope);
    long double place = formula_value(formula->right, scope);
    if (list && place < 0)
        place += list->count;
    return list && place >= 0 && place < list->count ? &list->items[(size_t)place] : NULL;
}

static bool has_run(const Value *list, const Value *run)
{
    for (size_t start = 0; start + run->count <= list->count; start++)
        if (!run->count || !value_compare(&(Value){.items = list->items + start, run->count, true}, run))
            return true;
    return false;
}

static long double matches(const Formula *formula, const Value *list, Scope *scope)
{
    const Formula *whole = formula->left, *part = formula->right;
    const Value *wanted = part->levels ? find(part, scope) : NULL;
    if (part->levels && !wanted)
        return NAN;
    if (wanted && part->levels == whole->levels)
        return has_run(list, wanted);
    long double number = wanted ? 0 : formula_value(part, scope) * whole->unit;
    g_autoptr(GPtrArray) parts = value_parts(list, whole->levels - part->levels);
    size_t count = 0;
    EACH_ITEM (const Value, item, parts)
        count += wanted ? !value_compare(item, wanted) : fabsl(item->number - number) < 0.5;
    return formula->kind == COUNT ? count : count > 0;
}

static long double in_common(const Value *list, const Value *other)
{
    if (!other)
        return NAN;
    g_autoptr(GHashTable) others = hashes_new();
    size_t count = 0;
    EACH_VALUE (item, other)
        hashes_add(others, value_hash(item));
    EACH_VALUE (item, list)
        count += hashes_have(others, value_hash(item));
    return count;
}

static long double summary(const Formula *formula, Scope *scope)
{
    const Value *list = find(formula->left, scope);
    if (!list || !list->is_list)
        return NAN;
    if (formula->kind == COMMON)
        return in_common(list, find(formula->right, scope));
    if (formula->right)
        return matches(formula, list, scope);
    g_autoptr(GPtrArray) parts = value_parts(list, formula->left->levels);
    long double result = formula->kind == SUM ? 0 : NAN;
    EACH_ITEM (const Value, item, parts)
        result = formula->kind == SUM     ? result + item->number
                 : formula->kind == LEAST ? fminl(result, item->number)
                                          : fmaxl(result, item->number);
    return result / formula->left->unit;
}

/* A bound is worked out for each element, so max(a) must not read all of a each time. */
static long double remembered_summary(const Formula *formula, Scope *scope)
{
    for (size_t i = 0; i < scope->known_count; i++)
        if (scope->known[i].formula == formula)
            return scope->known[i].number;
    long double number = summary(formula, scope);
    if (!formula->by_row && scope->known_count < G_N_ELEMENTS(scope->known)) {
        scope->known[scope->known_count].formula = formula;
        scope->known[scope->known_count++].number = number;
    }
    return number;
}

static long double combine(Operator kind, long double a, long double b)
{
    if (kind == AND || kind == OR)
        return kind == AND ? a > 0 && b > 0 : a > 0 || b > 0;
    if (isnan(a) || isnan(b))
        return NAN;
    /* clang-format off */
    switch (kind) {
    case PLUS:    return a + b;
    case MINUS:   return a - b;
    case TIMES:   return a * b;
    case OVER:    return b ? floorl(a / b) : NAN;
    case MODULO:  return b ? a - b * floorl(a / b) : NAN;
    case POWER:   return powl(a, b);
    case LESSER:  return MIN(a, b);
    case GREATER: return MAX(a, b);
    case EQUAL:   return a == b;
    case UNEQUAL: return a != b;
    case BELOW:   return a < b;
    case AT_MOST: return a <= b;
    case ABOVE:   return a > b;
    default:      return a >= b;
    }
    /* clang-format on */
}

long double formula_value(const Formula *formula, Scope *scope)
{
    const Formula *left = formula->left, *right = formula->right;
    Operator kind = formula->kind;
    if (kind == LITERAL)
        return formula->number;
    if (kind == PLACE)
        return scope->place;
    if (kind <= INDEX) {
        const Value *value = find(formula, scope);
        return value ? (long double)value->number / formula->unit : NAN;
    }
    if (kind == LEN) {
        const Value *list = find(left, scope);
        return list && list->is_list ? (long double)list->count : NAN;
    }
    if (kind == ABS)
        return fabsl(formula_value(left, scope));
    if (kind >= SUM)
        return remembered_summary(formula, scope);
    if (!left->levels)
        return combine(kind, formula_value(left, scope), formula_value(right, scope));
    const Value *a = find(left, scope), *b = find(right, scope);
    return a && b ? combine(kind, value_compare(a, b), 0) : NAN;
}

void formula_free(Formula *formula)
{
    if (!formula)
        return;
    formula_free(formula->left);
    formula_free(formula->right);
    value_clear(&formula->string);
    g_free(formula->text);
    g_free(formula);
}
