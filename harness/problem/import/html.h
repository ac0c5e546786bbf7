/* HTML as lines of text, laid out much as a browser copies it. */
#pragma once

#include <glib.h>

enum { HTML_MOST_TAGS = 10000 };

/* The line above and below preformatted text, as in Markdown. */
#define FENCE "```"

/* A table's cells are split by tabs, a superscript follows a "^", and each level of a list indents by two
 * spaces. Markdown round the HTML keeps its lines. `*numbers` gets the line of `html` that each came from.
 * Free both. NULL if its tags are too many or too tangled to read. */
GStrv html_lines(const char *html, size_t **numbers);
