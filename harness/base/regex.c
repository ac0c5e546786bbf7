#include "harness/base/regex.h"

/* The result holds on to the compiled pattern. */
static GMatchInfo *first_match(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = pattern ? g_regex_new(pattern, G_REGEX_RAW, 0, NULL) : NULL;
    g_autoptr(GMatchInfo) match = NULL;
    return regex && g_regex_match(regex, text, 0, &match) ? g_steal_pointer(&match) : NULL;
}

bool regex_matches(const char *pattern, const char *text)
{
    g_autoptr(GMatchInfo) match = first_match(pattern, text);
    return match;
}

char *regex_find(const char *pattern, const char *text)
{
    g_autoptr(GMatchInfo) match = first_match(pattern, text);
    return match ? g_match_info_fetch(match, g_match_info_get_match_count(match) - 1) : NULL;
}

char *regex_replace(const char *pattern, const char *text, const char *replacement)
{
    g_autoptr(GRegex) regex = pattern ? g_regex_new(pattern, G_REGEX_RAW, 0, NULL) : NULL;
    char *replaced = regex ? g_regex_replace(regex, text, -1, 0, replacement, 0, NULL) : NULL;
    return replaced ? replaced : g_strdup(text);
}

char *regex_find_name(const char *pattern, const char *name, const char *text)
{
    g_autofree char *escaped = g_regex_escape_string(name, -1);
    g_autoptr(GString) named = g_string_new(pattern);
    g_string_replace(named, "{name}", escaped, 0);
    return pattern ? regex_find(named->str, text) : NULL;
}
