#include "harness/problem/import/hints.h"

#include <math.h>

#include "harness/base/regex.h"

/* Of the lines that bound one value. */
enum { MOST_LINES = 50, MOST_LINE_BYTES = 1000 };

/* A particle may follow with no space, so \b will not do. */
static char *name_pattern(const char *before, const char *name, const char *after)
{
    g_autofree char *escaped = g_regex_escape_string(name, -1);
    return g_strdup_printf("%s(?<![A-Za-z0-9_])(?-i:%s)(?![A-Za-z0-9_])%s", before, escaped, after);
}

bool page_says_string(const Page *page, const char *name)
{
    g_autofree char *pattern = name ? name_pattern("문자열\\h++", name, "(?!\\h*+[개번])") : NULL;
    return pattern && page->lines[lines_find(page->lines, 0, pattern)];
}

bool page_mentions(const Page *page, const char *name)
{
    g_autofree char *pattern = name_pattern("", name, "");
    size_t first = lines_find(page->lines, 0, pattern);
    return page->lines[first] && page->lines[lines_find(page->lines, first + 1, pattern)];
}

/* A paste makes 1012 of 10^12, where the site would write a thousand and twelve with a comma. */
static double number_of(const GMatchInfo *match, bool pasted)
{
    g_autofree char *written = g_match_info_fetch(match, 1), *digits = regex_replace(",", written, "");
    g_autofree char *power = g_match_info_fetch(match, 2), *unit = g_match_info_fetch(match, 3);
    if (pasted && regex_matches("^101[0-8]$", written))
        return pow(10, g_ascii_strtod(written + 2, NULL));
    double number = pow(g_ascii_strtod(digits, NULL), power && *power ? g_ascii_strtod(power, NULL) : 1);
    return number * (!g_strcmp0(unit, "억") ? 1e8 : !g_strcmp0(unit, "조") ? 1e12 : 1);
}

/* 2^31 itself stands in the limits of an int. */
static bool has_long_number(const char *line, bool pasted)
{
    static const char NUMBER[] = "(\\d++(?:,\\d{3})*+)(?:\\^(\\d++))?+(억|조)?+";
    g_autoptr(GRegex) number = g_regex_new(NUMBER, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(number, line, 0, &match); g_match_info_matches(match); g_match_info_next(match, NULL))
        if (number_of(match, pasted) > 0x1p31 && number_of(match, pasted) <= 0x1p63)
            return true;
    return false;
}

/* As in "rooms의 원소는 1 이상 k 이하", where k is a long. */
static bool has_long_name(const char *line, const Signature *signature)
{
    for (size_t i = 0; i < signature->count; i++) {
        const Parameter *other = &signature->parameters[i];
        if (other->type.scalar != TYPE_LONG || other->type.depth)
            continue;
        g_autofree char *pattern = name_pattern("", other->name, " *+(?:이하|미만)");
        if (regex_matches(pattern, line))
            return true;
    }
    return false;
}

bool page_says_long(const Page *page, const char *name, const Signature *signature)
{
    g_autofree char *pattern =
        name ? name_pattern("", name, "") : g_strdup("return|result|정답|결과|리턴|반환");
    g_autoptr(GRegex) subject = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GRegex) bound = g_regex_new("≤|≦|<|이하|미만|작거나|넘지", 0, 0, NULL);
    int read = 0;
    EACH_WORD (line, page->lines)
        if (subject && strlen(line) <= MOST_LINE_BYTES && g_regex_match(subject, line, 0, NULL) &&
            g_regex_match(bound, line, 0, NULL) && read++ < MOST_LINES &&
            (has_long_number(line, !page->html) || has_long_name(line, signature)))
            return true;
    return false;
}
