/* Regular expressions over bytes, given as text. A NULL pattern matches nothing. Free every string result. */
#pragma once

#include <glib.h>
#include <stdbool.h>

bool regex_matches(const char *pattern, const char *text);

/* Of the first match, the last group that took part, or the whole if none did. NULL without a match. */
char *regex_find(const char *pattern, const char *text);

/* The text with every match replaced. */
char *regex_replace(const char *pattern, const char *text, const char *replacement);

/* As regex_find, with {name} in the pattern standing for exactly `name`. */
char *regex_find_name(const char *pattern, const char *name, const char *text);
