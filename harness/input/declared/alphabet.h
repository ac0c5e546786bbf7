/* The characters that a string may hold. */
#pragma once

#include "harness/base/fault.h"
#include "harness/input/declared/dice.h"

/* From `low` to `high`, both included. It is empty if `low` is the greater. */
typedef struct {
    int64_t low, high;
} Span;

/* Of Span: runs of code points, in the order written, with no character twice. */
typedef GArray Alphabet;

/* From "a-z_ ". Free the result. */
Alphabet *alphabet_parse(const char *text, GError **error);

bool alphabet_has(const Alphabet *alphabet, int64_t character);
uint64_t alphabet_size(const Alphabet *alphabet);
int64_t alphabet_at(const Alphabet *alphabet, uint64_t place);
int64_t alphabet_pick(const Alphabet *alphabet, Dice *dice);
