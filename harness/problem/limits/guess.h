/* What the examples suggest, where the page is silent. */
#pragma once

#include "harness/problem/limits/facts.h"

/* Adds one, unless `text` is NULL. */
void guess(Facts *facts, Subject subject, Kind kind, const char *text);

/* hints.c: adds guesses at what the unread lines say, which the examples may yet refute. */
void guess_from_hints(Facts *facts);

/* Adds guesses that the examples may yet refute: equal lengths, grids, indexes, formats. */
void guess_relations(Facts *facts);

/* Adds a guess for each bound that is missing. These hold of every example. */
void guess_gaps(Facts *facts);

/* format.c: of an array of strings. The first is NULL where they show no format. */
const char *format_pattern(Pool *pool, const json_t *strings);
const char *format_alphabet(Pool *pool, const json_t *strings);

/* Any number of words like theirs, with one space between; or NULL. */
const char *format_sentence(Pool *pool, const json_t *strings);

/* Any one of them, with other numbers in it; or NULL. */
const char *format_like(Pool *pool, const json_t *strings);

/* A YAML list, if they are a few words that recur, or only a few if `any`; or NULL. */
const char *format_words(Pool *pool, const json_t *strings, bool any);
