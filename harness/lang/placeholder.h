/* The {placeholders} in a language's commands. No shell ever sees a command. */
#pragma once

#include <glib.h>

/* It stands for some text, or else for any number of words. A list of them ends with {0}. */
typedef struct {
    const char *name;
    const char *text;
    char *const *words;
} Placeholder;

/* Adds `words` (may be NULL) to `out`, filled in. What is filled in is never split or filled again, so a path
 * may hold anything. */
void placeholders_fill(GStrvBuilder *out, char *const *words, const Placeholder *placeholders);
