#include <math.h>

#include "harness/input/declared/check.h"
#include "harness/input/declared/drawing.h"
#include "harness/input/declared/graph.h"

enum { STRICT_ATTEMPTS = 6 };

static Span overlap(Span a, Span b)
{
    return (Span){MAX(a.low, b.low), MIN(a.high, b.high)};
}

Span possible_lengths(const Rule *rule, int level, const Element *element, Scope *scope)
{
    Span span = length_span(rule, level, element, scope);
    bool distinct = level ? level == 1 && rule->distinct_inside : rule->distinct;
    bool of_choices =
        level == rule->type.depth - (rule->type.scalar != TYPE_STRING || allowed_values(element, scope));
    if (!level && rule->graph) {
        uint64_t nodes = span_count(graph_nodes(rule, scope));
        return nodes ? overlap(span, graph_edge_counts(rule->graph, nodes)) : span;
    }
    if (!level && rule->subset)
        return overlap(span, (Span){0, allowed_values(element, scope)->count});
    /* A range that has no value yet depends on this very length. */
    Choices choices = element_choices(rule, element, scope);
    if (!distinct || !of_choices || rule->column_count || element->pattern || choices.none)
        return span;
    int64_t count = (int64_t)MIN(choices.last, INT64_MAX - 1) + 1;
    return overlap(span, (Span){rule->permutation ? count : 0, count});
}

static int64_t short_length(Drawing *drawing, Span span, int level)
{
    const ValueFamily *family = drawing->plan->family;
    if (family && family->habit == LOWEST && !drawing->failures && !drawing->dice.misses)
        return span.low;
    uint64_t reach = MIN((uint64_t)drawing->reach[level > 0] + drawing->dice.misses, span_count(span) - 1);
    uint64_t first = dice_uniform(&drawing->dice, reach), second = dice_uniform(&drawing->dice, reach);
    return (int64_t)(span.low + MAX(first, second));
}

static int64_t long_length(Drawing *drawing, Span span, int level, int64_t cap)
{
    const Declared *declared = drawing->declared;
    const Plan *plan = drawing->plan;
    Dice *dice = &drawing->dice;
    int64_t aim =
        plan->share == 1 || span.high < 1 ? span.high : llround(pow((double)span.high, plan->share));
    if (plan->size && !level && declared->size->uses & rule_mask(drawing->rule))
        aim = drawing->feed;
    else if (plan->size && (uint64_t)span.high <= declared->largest)
        aim = (int64_t)plan->size;
    aim = CLAMP(MIN(aim, cap), span.low, span.high);
    uint64_t slack = (uint64_t)aim - span.low;
    bool varies = level && !drawing->rule->rectangular;
    if (varies && (dice->misses || (dice->habit != HIGHEST && dice->habit != FEW)))
        return (int64_t)(aim - (dice->habit == LOWEST && !dice->misses ? slack : dice_uniform(dice, slack)));
    if (drawing->failures > STRICT_ATTEMPTS && dice_chance(dice, 2))
        return (int64_t)(span.low + dice_magnitude(dice, slack));
    return (int64_t)(aim - dice_uniform(dice, MIN(slack, (uint64_t)drawing->failures)));
}

static int64_t any_length(Drawing *drawing, Span span, int level, int64_t cap)
{
    const Plan *plan = drawing->plan;
    if (!level && drawing->rule == drawing->declared->size) {
        drawing->size_span = span;
        if (plan->size)
            return CLAMP((int64_t)plan->size, span.low, span.high);
    }
    return plan->share ? long_length(drawing, span, level, cap) : short_length(drawing, span, level);
}

bool is_drawn_as_length(Drawing *drawing)
{
    const Rule *rule = drawing->rule;
    const Plan *plan = drawing->plan;
    if (!is_whole_number(rule->type) || allowed_values(rule->elements, &drawing->scope))
        return false;
    if (plan->share)
        return rule->bounds_length || rule == drawing->declared->size ||
               (plan->size && drawing->declared->size->uses & rule_mask(rule));
    return rule->forces_length || (rule->bounds_length && !dice_chance(&drawing->dice, 4));
}

int64_t draw_as_length(Drawing *drawing, Span span)
{
    bool capped = drawing->rule->forces_length || drawing->plan->longest < MILLION;
    Span counts = {span.high < 0 ? span.low : MAX(span.low, 0), span.high};
    int64_t number = any_length(drawing, counts, 0, capped ? drawing->plan->longest : INT64_MAX);
    return (int64_t)(number - ((uint64_t)number - span.low) % drawing->rule->elements->step);
}

static int64_t refuse(Drawing *drawing, int level, const Element *element)
{
    const Rule *rule = drawing->rule;
    const Bounds *bounds = length_bounds(rule, level, element);
    g_autofree char *text = bounds_text(bounds);
    Span stated = length_span(rule, level, element, &drawing->scope);
    const char *cause = stated.low <= stated.high ? rule->graph    ? "suits such a graph of those nodes"
                                                    : rule->subset ? "fits within subset_of"
                                                                   : "suits the number of distinct choices"
                        : element->pattern && level == rule->type.depth ? "suits the pattern"
                                                                        : "exists";
    flaw_set(&drawing->flaw, rule->line, "%s: no %s of %s %s", rule->name, level ? "width" : "length", text,
             cause);
    return -1;
}

int64_t draw_length(Drawing *drawing, int level, const Element *element)
{
    const Rule *rule = drawing->rule;
    const Plan *plan = drawing->plan;
    int64_t *lengths = drawing->lengths;
    if (level == 1 && (rule->symmetric || rule->diagonal))
        lengths[1] = lengths[0];
    else if (level != 1 || !rule->rectangular || lengths[1] < 0) {
        Span span = possible_lengths(rule, level, element, &drawing->scope);
        if (span.low > span.high)
            return refuse(drawing, level, element);
        /* Leaves room for the lists beside this one, and for a row's columns. */
        int64_t beside = level ? lengths[0] * (level > 1 ? lengths[1] : 1) : (int64_t)rule->column_count;
        lengths[level] =
            any_length(drawing, span, level, MIN(plan->longest, (int64_t)plan->room / MAX(beside, 1)));
    }
    size_t length = lengths[level], copies = level == 1 && rule->rectangular ? lengths[0] : 1;
    drawing->size += level == type_levels(rule->type) - 1 ? length : 0;
    if (length <= plan->most && length * copies <= plan->most && drawing->size <= plan->most)
        return lengths[level];
    drawing->too_large = true;
    flaw_set(&drawing->flaw, rule->line,
             "%s: the input would hold over %zu numbers and characters, the most that are drawn", rule->name,
             plan->most);
    return -1;
}
