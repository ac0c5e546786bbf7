/* Drawing a legal input. Values are drawn in order, each within the bounds that those before it set, and
 * checked. What bounds cannot promise is met by trying again, each time less strictly by the plan. */
#pragma once

#include "harness/input/declared/plan.h"

/* If no attempt gives one, the result is no list, and the flaw is that of the attempt that got furthest. */
Value draw_input(const Declared *declared, const Plan *plan, uint64_t seed, Flaw *flaw);

/* The greatest that the declared size can be; 0 if that cannot be found. */
size_t draw_largest_size(const Declared *declared);

/* The rest is shared by draw.c (attempts), draw_length.c and draw_value.c. */

enum { ECHOES = 16, ECHO_LENGTH = 32 };

typedef struct {
    int64_t numbers[ECHO_LENGTH];
    size_t count;
} Echo;

typedef struct {
    const Declared *declared;
    const Plan *plan;
    Dice dice;
    Flaw flaw;
    size_t waste, most_waste; /* numbers that were drawn in vain */

    /* Of one attempt */
    int failures;     /* before it */
    int64_t reach[2]; /* how far a short length may pass its lower bound: an outer one, and an inner one */
    int64_t feed;     /* what the values that bound the declared size are given */
    Span size_span;   /* what the declared size could be */
    size_t size;      /* so far */
    bool too_large;
    unsigned echo_one_in;   /* how often a number or string repeats an earlier one; 0 for never */
    Echo echoes[2][ECHOES]; /* the latest numbers, and the starts of the latest strings */
    size_t echo_count[2];

    /* Of one value */
    const Rule *rule;
    Scope scope;
    Arrangement arrangement;
    int64_t lengths[3]; /* the latest at each level, or -1 */
} Drawing;

/* These return false, or -1, with the flaw set. */
bool draw_value(Drawing *drawing, Value *value);
int64_t draw_length(Drawing *drawing, int level, const Element *element);

/* Whether the rule's number is drawn as a length is, since it is the size or sets one; and that number. */
bool is_drawn_as_length(Drawing *drawing);
int64_t draw_as_length(Drawing *drawing, Span span);

/* What the length can be, given also how many distinct things or edges there are. */
Span possible_lengths(const Rule *rule, int level, const Element *element, Scope *scope);
