/* Sorting for lists of up to millions of values, where qsort would be most of the time of a draw. */
#pragma once

#include "harness/input/declared/value.h"

/* In the order of value_compare, or its opposite. */
void sort_rising(Value *list);
void sort_falling(Value *list);

/* Whether two of the items are equal. */
bool has_repeat(const Value *list);
