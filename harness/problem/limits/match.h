/* Regular expressions over UTF-8, for a grammar that rewrites a sentence step by step. Each pattern is
 * compiled once. Every string that is returned lasts as long as its pool, which is a GPtrArray that frees
 * with g_free. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef GPtrArray Pool;

/* at[0] is the whole match. A group that took no part is "". */
typedef struct {
    const char *at[8];
    const char *before, *after; /* the rest of the text */
} Groups;

/* What is to stand in place of a match, or NULL to leave it. */
typedef const char *Rewriter(const Groups *groups, void *data);

const char *pool_printf(Pool *pool, const char *format, ...) G_GNUC_PRINTF(2, 3);
const char *pool_take(Pool *pool, char *text);

bool matches(const char *pattern, const char *text);
bool match_groups(Pool *pool, const char *pattern, const char *text, Groups *groups);

/* These deal with every match. `replacement` may hold \1. */
const char *match_replace(Pool *pool, const char *pattern, const char *text, const char *replacement);
const char *match_rewrite(Pool *pool, const char *pattern, const char *text, Rewriter *rewriter, void *data);

/* The parts between the matches, with no white space round them. Free the result. */
GStrv match_split(const char *pattern, const char *text);
