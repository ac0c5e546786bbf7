/* Turns inputs into cases of a problem: it answers them, checks them and passes over those that it has. */
#pragma once

#include "harness/judge/legal.h"
#include "harness/problem/additions.h"

/* The groups of what a person chose, as against what is drawn. */
#define GROUP_PASTED "added"
#define GROUP_FOUND "found"

typedef struct {
    Context *context;
    Legal *legal;
    Additions additions; /* nothing is on disk until additions_write */
    json_t *duplicates;  /* each with its `source`, and the `case` that has its input */
    json_t *warnings;    /* sentences */
} Adder;

/* `reference` may be NULL. One that fails an example, or a case that a person chose, is bad input: its
 * answers would fail right solutions. Clear the adder whether this succeeds or not. */
bool adder_open(Adder *adder, const Problem *problem, char *reference, GError **error);
void adder_clear(Adder *adder);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Adder, adder_clear)

/* Takes texts as a person saved them; `source` says from where. Without an answer, the reference gives it.
 * An answer that the reference or a case contradicts is bad input, and an illegal input gets a warning. */
bool adder_take(Adder *adder, const char *group, const char *source, GBytes *text, GBytes *answer_text,
                GError **error);

/* Draws `count` new cases for the reference to answer, or says in a warning why there are fewer. */
bool adder_generate(Adder *adder, size_t count, uint64_t seed, GError **error);

void adder_warn(Adder *adder, const char *format, ...) G_GNUC_PRINTF(2, 3);
