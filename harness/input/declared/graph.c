#include "harness/input/declared/graph.h"

Span graph_nodes(const Rule *rule, Scope *scope)
{
    Span nodes = number_span(rule, rule_element(rule, 0), scope);
    const Formula *end = rule_element(rule, 1)->range.high;
    if (end && !end->by_row)
        nodes.high = MAX(nodes.high, number_held(formula_value(end, scope), rule->type));
    return nodes;
}

Span graph_edge_counts(Graph kind, uint64_t nodes)
{
    int64_t count = (int64_t)MIN(nodes, INT32_MAX), tree = MAX(count - 1, 0);
    return (Span){graph_is_connected(kind) ? tree : 0,
                  kind == TREE || kind == ROOTED ? tree : count * tree / (kind == DIRECTED ? 1 : 2)};
}

uint64_t edge_hash(Graph kind, Edge edge)
{
    if (kind != DIRECTED && edge.from > edge.to)
        edge = (Edge){edge.to, edge.from};
    return rng_next(&(Rng){edge.from}) + edge.to;
}

size_t *groups_new(size_t nodes)
{
    size_t *groups = g_new(size_t, nodes);
    for (size_t i = 0; i < nodes; i++)
        groups[i] = i;
    return groups;
}

size_t group_of(size_t *groups, size_t node)
{
    while (groups[node] != node)
        node = groups[node] = groups[groups[node]];
    return node;
}

/* Drawing */

/* The habit gives the shape: the lowest parents make a star, and the highest a path. */
static void draw_tree(Edge *edges, size_t nodes, bool shuffled, Dice *dice)
{
    g_autofree size_t *names = groups_new(nodes);
    if (shuffled)
        dice_shuffle(dice, names + 1, nodes - 1, sizeof *names);
    for (size_t child = 1; child < nodes; child++) {
        size_t parent = dice->habit == ALTERNATING ? (child - 1) / 2 : dice_pick(dice, child - 1, 0);
        edges[child - 1] = (Edge){names[parent], names[child]};
    }
}

/* Where most pairs are needed, picking at random would hit few new ones. */
static void add_from_all_pairs(Graph kind, uint64_t nodes, Edge *edges, size_t count, GHashTable *seen,
                               Dice *dice)
{
    g_autoptr(GArray) pairs = g_array_new(false, false, sizeof(Edge));
    for (Edge edge = {0, 0}; edge.from < nodes; edge.from++)
        for (edge.to = kind == DIRECTED ? 0 : edge.from; edge.to < nodes; edge.to++)
            if (edge.from != edge.to && !hashes_have(seen, edge_hash(kind, edge)))
                g_array_append_val(pairs, edge);
    dice_shuffle(dice, pairs->data, pairs->len, sizeof(Edge));
    memcpy(edges, pairs->data, count * sizeof(Edge));
}

static void add_edges(Graph kind, uint64_t nodes, Edge *edges, size_t have, size_t count, Dice *dice)
{
    g_autoptr(GHashTable) seen = hashes_new();
    for (size_t i = 0; i < have; i++)
        hashes_add(seen, edge_hash(kind, edges[i]));
    if ((int64_t)count * 2 > graph_edge_counts(kind, nodes).high) {
        add_from_all_pairs(kind, nodes, edges + have, count - have, seen, dice);
        return;
    }
    while (have < count) {
        Edge edge;
        edge.from = dice_pick(dice, nodes - 1, 0);
        edge.to = dice_pick(dice, nodes - 1, 0);
        if (edge.from != edge.to && hashes_add(seen, edge_hash(kind, edge)))
            edges[have++] = edge;
        else
            dice->misses++;
    }
    dice->misses = 0;
}

Edge *graph_draw(Graph kind, uint64_t nodes, size_t count, bool upward, Dice *dice)
{
    Edge *edges = g_new(Edge, count);
    bool shuffled = dice->habit == UNIFORM || (dice->habit >= PLAIN && !dice_chance(dice, 4));
    size_t in_tree = graph_is_connected(kind) && nodes ? nodes - 1 : 0;
    if (in_tree)
        draw_tree(edges, nodes, shuffled && !upward, dice);
    if (count > in_tree)
        add_edges(kind, nodes, edges, in_tree, count, dice);
    uint64_t ranking = rng_next(&dice->rng);
    for (Edge *edge = edges; count && edge < edges + count; edge++) {
        bool turn = upward || (kind == ACYCLIC && !shuffled) ? edge->from > edge->to
                    : kind == ACYCLIC
                        ? rng_next(&(Rng){ranking + edge->from}) > rng_next(&(Rng){ranking + edge->to})
                        : kind != ROOTED && kind != DIRECTED && shuffled && dice_chance(dice, 2);
        if (turn)
            *edge = (Edge){edge->to, edge->from};
    }
    if (shuffled)
        dice_shuffle(dice, edges, count, sizeof(Edge));
    return edges;
}

/* Checking */

static int by_start(const void *left, const void *right)
{
    const Edge *a = left, *b = right;
    return (a->from > b->from) - (a->from < b->from);
}

/* The place of the node's first edge among sorted ones; `count` if it has none. */
static size_t first_edge(const Edge *edges, size_t count, uint64_t node)
{
    size_t low = 0;
    for (size_t high = count; low < high;) {
        size_t middle = (low + high) / 2;
        if (edges[middle].from < node)
            low = middle + 1;
        else
            high = middle;
    }
    return low < count && edges[low].from == node ? low : count;
}

/* Peels off nodes that no edge leads to. A node goes by its first edge, since there may be 10^9 of them. */
static bool has_cycle(Edge *edges, size_t count)
{
    qsort(edges, count, sizeof(Edge), by_start);
    g_autofree size_t *entering = g_new0(size_t, count + 1), *ready = g_new(size_t, count);
    size_t waiting = 0, peeled = 0;
    for (size_t i = 0; i < count; i++)
        entering[edges[i].to = first_edge(edges, count, edges[i].to)]++;
    for (size_t i = 0; i < count; i++)
        if (!entering[i] && (!i || edges[i].from != edges[i - 1].from))
            ready[waiting++] = i;
    while (waiting) {
        size_t first = ready[--waiting];
        for (size_t i = first; i < count && edges[i].from == edges[first].from; i++, peeled++)
            if (!--entering[edges[i].to] && edges[i].to < count)
                ready[waiting++] = edges[i].to;
    }
    return peeled < count;
}

static const char *connection_flaw(Graph kind, const Edge *edges, size_t count, uint64_t nodes)
{
    if (nodes > count + 1)
        return "is not connected";
    g_autofree size_t *groups = groups_new(nodes);
    size_t parts = nodes;
    for (size_t i = 0; i < count; i++) {
        size_t from = group_of(groups, edges[i].from), to = group_of(groups, edges[i].to);
        if (kind != CONNECTED && from == to)
            return "has a cycle";
        if (kind == ROOTED && (to != edges[i].to || !to))
            return "has an edge that leads towards the lowest node";
        parts -= from != to;
        groups[to] = from;
    }
    return parts > 1 ? "is not connected" : NULL;
}

const char *graph_flaw(Graph kind, const Value *rows, Span nodes)
{
    g_autofree Edge *edges = g_new(Edge, rows->count + 1);
    g_autoptr(GHashTable) seen = hashes_new();
    for (size_t i = 0; i < rows->count; i++) {
        const Value *ends = rows->items[i].items;
        if (rows->items[i].count < 2 || !span_has(nodes, ends[0].number) || !span_has(nodes, ends[1].number))
            return "has a row that does not start with two nodes";
        edges[i] = (Edge){(uint64_t)ends[0].number - nodes.low, (uint64_t)ends[1].number - nodes.low};
        if (edges[i].from == edges[i].to)
            return "has an edge from a node to itself";
        if (!hashes_add(seen, edge_hash(kind, edges[i])))
            return "has two edges between the same nodes";
    }
    if (graph_is_connected(kind))
        return connection_flaw(kind, edges, rows->count, span_count(nodes));
    return kind == ACYCLIC && has_cycle(edges, rows->count) ? "has a cycle" : NULL;
}
