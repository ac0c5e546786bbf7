/* What an inputs.yaml says, and what follows from it for one value once those before it are known. */
#pragma once

#include "harness/input/declared.h"
#include "harness/input/declared/formula.h"
#include "harness/input/declared/pattern.h"

/* Both are NULL if the file gives none, and they are one formula if it gives one. */
typedef struct {
    const Formula *low, *high;
} Bounds;

/* The limits of each number or string in a value, or in one of its columns. */
typedef struct {
    Bounds range;
    int64_t step;
    Bounds length; /* of a string */
    Alphabet *alphabet;
    Pattern *pattern;
    Value one_of;  /* a list, if the file gives one */
    int source;    /* the value whose elements it is one of, or -1 */
    bool distinct; /* within its column */
} Element;

typedef enum { UNSORTED, ASCENDING, DESCENDING, INSIDE, BY_COLUMN } Order;
typedef enum { NO_GRAPH, SIMPLE, CONNECTED, TREE, ROOTED, DIRECTED, ACYCLIC } Graph;

/* The limits of one value. */
typedef struct {
    const char *name;
    Type type;
    size_t index;      /* its place in an input */
    int line;          /* in the file */
    Bounds lengths[2]; /* of the array, and of its rows */
    Element *elements; /* one for each column, or one for all */
    Parameter *columns;
    size_t column_count;
    bool distinct, distinct_inside, distinct_all, permutation, rectangular, symmetric;
    bool subset; /* it has no element more often than its source has */
    Order order;
    size_t order_column;
    const Formula *diagonal;
    Value once;
    Graph graph;
    GPtrArray *conditions; /* of Formula, on each row */
    uint64_t uses;         /* the other values that its bounds need, directly or not */
    bool bounds_length;    /* a length depends on it */
    bool forces_length;    /* a length's lower bound does */
} Rule;

typedef struct {
    const Formula *formula;
    int line;
} Condition;

struct Declared {
    char *path;
    size_t count;
    Parameter parameters[MOST_NAMES];
    Rule rules[MOST_NAMES];
    const Rule *order[MOST_NAMES]; /* each after those that it uses */
    GArray *conditions;            /* of Condition */
    GPtrArray *formulas;           /* owns all of them */
    bool by_function;
    GPtrArray *lines; /* of standard input: each a GPtrArray of Rule */
    const Rule *size; /* what --size sets, or NULL if nothing has a size */
    char *size_name, *legal;
    GStrv guessed, unread;
    size_t largest;
    Value example; /* a legal input, unless nothing is ever drawn */
};

/* Why an input is not legal, or could not be drawn. */
typedef struct {
    char *text;
    int line;
} Flaw;

/* Replaces the flaw, if one is wanted, and returns false. */
bool flaw_set(Flaw *flaw, int line, const char *format, ...) G_GNUC_PRINTF(3, 4);
void flaw_clear(Flaw *flaw);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Flaw, flaw_clear)

static inline uint64_t rule_mask(const Rule *rule)
{
    return UINT64_C(1) << rule->index;
}

static inline bool is_whole_number(Type type)
{
    return !type.depth && (type.scalar == TYPE_INT || type.scalar == TYPE_LONG);
}

static inline bool span_has(Span span, int64_t number)
{
    return span.low <= number && number <= span.high;
}

/* One short for the span of every long. */
static inline uint64_t span_count(Span span)
{
    return span.low > span.high ? 0 : MIN((uint64_t)span.high - span.low, UINT64_MAX - 1) + 1;
}

static inline bool graph_is_connected(Graph kind)
{
    return kind == CONNECTED || kind == TREE || kind == ROOTED;
}

/* Whether the value has a line of standard input for each of its rows or strings. */
static inline bool takes_many_lines(const Rule *rule, const GPtrArray *line)
{
    return type_levels(rule->type) > 1 && line->len == 1;
}

/* For that place in the innermost array. */
static inline const Element *rule_element(const Rule *rule, size_t place)
{
    return &rule->elements[place < rule->column_count ? place : 0];
}

/* Of the lists that are `level` deep in the value. The deepest of a string type are its strings. */
const Bounds *length_bounds(const Rule *rule, int level, const Element *element);
Span length_span(const Rule *rule, int level, const Element *element, Scope *scope);

/* Within the type, and ending on a step. */
Span number_span(const Rule *rule, const Element *element, Scope *scope);

/* The list that the element must be in, or NULL. */
const Value *allowed_values(const Element *element, const Scope *scope);

/* What can stand in one place: the allowed values, or else a string's characters or a range's numbers. */
typedef struct {
    const Value *list;
    const Alphabet *alphabet;
    int64_t low, step;
    uint64_t last, plainest; /* places among them */
    bool none;
} Choices;

Choices element_choices(const Rule *rule, const Element *element, Scope *scope);
Value choices_at(const Choices *choices, uint64_t place);

bool rule_has_once(const Rule *rule, const Value *leaf);

/* Whether an item of the value is as distinct as it must be from those that were `seen`, which it then joins.
 */
bool rule_admits(const Rule *rule, const Value *item, GHashTable *seen);
bool rule_wants_distinct(const Rule *rule);

/* The first of its conditions that the scope's row breaks, or NULL. */
const Formula *rule_broken_condition(const Rule *rule, Scope *scope);

/* How many elements of a subset its source has too few of. If `mend`, they become the source's spare ones. */
size_t rule_surplus(const Rule *rule, Value *value, const Scope *scope, bool mend);

/* Puts the value in the order that it must have, and makes it symmetric if it must be. */
void rule_arrange(const Rule *rule, Value *value, Scope *scope);
int rule_compare(const void *left, const void *right, void *data); /* `data` is the rule */
