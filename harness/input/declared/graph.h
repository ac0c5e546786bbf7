/* Rows that are the edges of a graph. Nodes are counted from 0 here. */
#pragma once

#include "harness/input/declared/rules.h"

typedef struct {
    uint64_t from, to;
} Edge;

/* How many edges such a graph can have. */
Span graph_edge_counts(Graph kind, uint64_t nodes);

/* `count` must be one of those. With `upward`, each edge leads to the higher node. Free the result. */
Edge *graph_draw(Graph kind, uint64_t nodes, size_t count, bool upward, Dice *dice);

/* What keeps the rows from being such a graph, as words that follow the value's name; or NULL. */
const char *graph_flaw(Graph kind, const Value *rows, Span nodes);

/* The same for both directions of an edge, unless the kind tells them apart. */
uint64_t edge_hash(Graph kind, Edge edge);

/* Union-find: the node that stands for this one's group. Each node of `groups` starts as its own. */
size_t group_of(size_t *groups, size_t node);
size_t *groups_new(size_t nodes);

/* The nodes of a rule's graph: the first column's range, and the second's end where that is higher. */
Span graph_nodes(const Rule *rule, Scope *scope);
