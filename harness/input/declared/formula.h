/* The bounds and conditions of an inputs.yaml: "len(words) - 1", "a != b". */
#pragma once

#include "harness/input/declared/value.h"

enum { MOST_NAMES = 64 }; /* so that a set of values is a mask */

/* What a formula may name. */
typedef struct {
    const Parameter *values, *columns;
    size_t value_count, column_count;
    bool place; /* i, in the bounds of an array's items */
} Names;

typedef enum {
    LITERAL,
    PLACE,
    NAME,
    COLUMN,
    INDEX,
    PLUS,
    MINUS,
    TIMES,
    OVER,
    MODULO,
    POWER,
    LESSER,
    GREATER,
    EQUAL,
    UNEQUAL,
    BELOW,
    AT_MOST,
    ABOVE,
    AT_LEAST,
    AND,
    OR,
    LEN,
    ABS,
    SUM,
    LEAST,
    MOST,
    COUNT,
    COMMON,
    CONTAINS, /* these read a whole list */
} Operator;

typedef struct Formula {
    Operator kind;
    struct Formula *left, *right;
    long double number; /* of a LITERAL, unless it is a string; this type holds every long exactly */
    Value string;
    size_t index;   /* of a NAME or COLUMN */
    int levels;     /* of the lists that it stands for; 0 for a number */
    int64_t unit;   /* of the numbers in those */
    uint64_t uses;  /* the values that it names */
    uint64_t reads; /* those of which it needs more than the length */
    bool by_row;    /* it names a column, or i */
    char *text;     /* of a whole formula */
} Formula;

/* What the names stand for. A scope remembers sums and the like, so the values must not change under it. */
typedef struct {
    const Value *values, *row;
    size_t place; /* of the row or element, in its value */
    struct {
        const Formula *formula;
        long double number;
    } known[8];
    size_t known_count;
} Scope;

Formula *formula_parse(const char *text, const Names *names, GError **error);
void formula_free(Formula *formula);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Formula, formula_free)

static inline bool formula_is_constant(const Formula *formula)
{
    return !formula->uses && !formula->by_row;
}

/* A condition gives 1 or 0. NAN for what has no value, such as an element past the end. */
long double formula_value(const Formula *formula, Scope *scope);
