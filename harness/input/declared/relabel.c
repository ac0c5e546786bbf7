/* Edits for numbers that name things: the people 1 to n, the places of an array, a graph's nodes. When one of
 * the things goes, the labels above it move down. */
#include "harness/input/declared/graph.h"
#include "harness/input/declared/shrink.h"

enum { MOST_LABELS = 10 * MILLION };

typedef struct {
    const Rule *source; /* the number or list that says how many there are */
    size_t count;
    size_t *moved; /* each label's new one */
    bool *gone;
} Labels;

static size_t label_count(const Shrinker *shrinker, const void *what)
{
    const Rule *source = what;
    const Value *value = &shrinker->best.items[source->index];
    int64_t count = value->is_list ? (int64_t)value->count + (source->graph != NO_GRAPH) : value->number;
    return count > MOST_LABELS ? 0 : MAX(count, 0);
}

/* Whether the numbers in that place of the rule's rows are labels. */
static bool holds_labels(const Rule *rule, size_t place, const Rule *source)
{
    const Formula *high = rule_element(rule, place)->range.high;
    if (rule->graph && place < 2)
        return (rule->elements->range.high->uses | (high ? high->uses : 0)) & rule_mask(source);
    return high && high->uses & rule_mask(source) && !high->by_row && rule->type.scalar != TYPE_DOUBLE;
}

static bool is_source(const Declared *declared, const Rule *source)
{
    for (const Rule *rule = declared->rules; rule < declared->rules + declared->count; rule++)
        for (size_t i = 0; i < MAX(rule->column_count, 1); i++)
            if (holds_labels(rule, i, source))
                return source->type.depth || source->type.scalar != TYPE_DOUBLE;
    return false;
}

/* Returns whether the number was a label that is gone. The highest label is the upper bound. */
static bool move_label(const Labels *labels, const Rule *rule, size_t place, Value *number, Scope *before)
{
    if (!holds_labels(rule, place, labels->source))
        return false;
    int64_t high =
        rule->graph && place < 2
            ? graph_nodes(rule, before).high
            : number_held(formula_value(rule_element(rule, place)->range.high, before), rule->type);
    uint64_t label = (uint64_t)number->number - high + labels->count - 1;
    if (label >= labels->count)
        return false;
    number->number -= (int64_t)(label - labels->moved[label]);
    return labels->gone[label];
}

static bool is_spare_edge(const Rule *rule, const Value *row, GHashTable *seen)
{
    Edge edge = {row->items[0].number, row->items[1].number};
    return edge.from == edge.to || !hashes_add(seen, edge_hash(rule->graph, edge));
}

/* The ways to follow a label that is gone. With neither, what held it holds its neighbour. */
enum { DROP_HOLDERS = 1, DROP_PLACES = 2 };

static void relabel_value(const Labels *labels, const Rule *rule, Value *value, int ways, Scope *before)
{
    if (!value->is_list) {
        move_label(labels, rule, 0, value, before);
        return;
    }
    const Formula *length = length_bounds(rule, 0, rule->elements)->low;
    bool by_label = ways & DROP_PLACES && value->count == labels->count && !rule->graph &&
                    (rule == labels->source || (length && length->uses & rule_mask(labels->source)));
    g_autoptr(GHashTable) edges = hashes_new();
    size_t kept = 0;
    for (size_t i = 0; i < value->count; i++) {
        Value item = value->items[i];
        bool held = rule->type.depth == 1 && !item.is_list && move_label(labels, rule, i, &item, before);
        for (size_t cell = 0; rule->type.depth == 2 && cell < item.count; cell++)
            held |= move_label(labels, rule, cell, &item.items[cell], before);
        if (by_label ? labels->gone[i]
                     : (held && ways & DROP_HOLDERS) || (rule->graph && is_spare_edge(rule, &item, edges)))
            value_clear(&item);
        else
            value->items[kept++] = item;
    }
    value->count = kept;
}

/* Each label is in a group, of which the one that stands for it stays. */
static bool try_groups(Shrinker *shrinker, const Rule *source, size_t *groups, int ways)
{
    const Declared *declared = shrinker->declared;
    size_t count = label_count(shrinker, source), left = 0;
    g_autofree size_t *moved = g_new0(size_t, count);
    g_autofree bool *gone = g_new0(bool, count);
    for (size_t i = 0; i < count; i++) {
        gone[i] = group_of(groups, i) != i;
        moved[i] = left;
        left += !gone[i];
    }
    for (size_t i = 0; i < count; i++)
        moved[i] = moved[group_of(groups, i)];
    Labels labels = {source, count, moved, gone};
    Value edited = value_copy(&shrinker->best);
    for (size_t i = 0; i < declared->count; i++)
        relabel_value(&labels, &declared->rules[i], &edited.items[i], ways,
                      &(Scope){.values = shrinker->best.items});
    if (!edited.items[source->index].is_list)
        edited.items[source->index].number = (int64_t)left;
    return shrinker_try(shrinker, edited) == KEPT;
}

static bool drop_labels(Shrinker *shrinker, const void *what, size_t start, size_t count)
{
    size_t all = label_count(shrinker, what);
    if (count == all)
        return false;
    g_autofree size_t *groups = groups_new(all);
    for (size_t i = start; i < start + count; i++)
        groups[i] = start ? start - 1 : count;
    return try_groups(shrinker, what, groups, DROP_HOLDERS | DROP_PLACES) ||
           try_groups(shrinker, what, groups, DROP_PLACES) ||
           try_groups(shrinker, what, groups, DROP_HOLDERS);
}

/* A graph stays connected if the two ends of an edge become one node. */

typedef struct {
    const Rule *source, *graph;
} Contraction;

static size_t edge_count(const Shrinker *shrinker, const void *what)
{
    return shrinker->best.items[((const Contraction *)what)->graph->index].count;
}

static bool contract(Shrinker *shrinker, const void *what, size_t start, size_t count)
{
    const Contraction *contraction = what;
    const Value *rows = &shrinker->best.items[contraction->graph->index];
    Span nodes = graph_nodes(contraction->graph, &(Scope){.values = shrinker->best.items});
    if (span_count(nodes) != label_count(shrinker, contraction->source))
        return false;
    g_autofree size_t *groups = groups_new(span_count(nodes));
    for (const Value *row = rows->items + start; row < rows->items + start + count; row++) {
        size_t a = group_of(groups, row->items[0].number - nodes.low),
               b = group_of(groups, row->items[1].number - nodes.low);
        groups[MAX(a, b)] = MIN(a, b);
    }
    return try_groups(shrinker, contraction->source, groups, DROP_PLACES);
}

void cut_labels(Shrinker *shrinker)
{
    const Declared *declared = shrinker->declared;
    const Rule *end = declared->rules + declared->count;
    for (const Rule *source = declared->rules; source < end && shrinker->is_legal; source++) {
        for (const Rule *graph = declared->rules; graph < end; graph++)
            if (graph->graph && holds_labels(graph, 0, source))
                cut_in_pieces(shrinker, &(Cutter){edge_count, contract}, &(Contraction){source, graph});
        if (is_source(declared, source))
            cut_in_pieces(shrinker, &(Cutter){label_count, drop_labels}, source);
    }
}
