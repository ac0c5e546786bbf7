/* Command lines: lists of words, and templates for them. No shell ever sees one. */
#pragma once

#include <glib.h>

/* Appends copies. A list starts as NULL, and `more` may be NULL too. */
void words_add(GStrv *words, const char *word);
void words_add_all(GStrv *words, char *const *more);
void words_add_printf(GStrv *words, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* What a {placeholder} stands for: some text, or any number of words. */
typedef struct {
    const char *name;
    const char *text;
    char *const *words;
} Blank;

/* Fills in the placeholders of `blanks`, which is ended by {0}. What is filled in is never split or filled
 * again, so a path may hold anything. Free the result. */
GStrv words_fill(char *const *template, const Blank *blanks);
