/* Simple regular expressions, which strings are drawn from as well as checked against. */
#pragma once

#include "harness/input/declared/alphabet.h"
#include "harness/input/declared/value.h"

typedef struct Pattern Pattern;

Pattern *pattern_parse(const char *text, GError **error);
void pattern_free(Pattern *pattern);

/* Of its shortest and its longest string. */
Span pattern_lengths(const Pattern *pattern);

/* A string that matches, of that length or near it. */
Value pattern_draw(const Pattern *pattern, int64_t length, Dice *dice);
bool pattern_accepts(const Pattern *pattern, const Value *string);
