#include "harness/problem/limits/match.h"

/* Patterns are known by their address, so each must be a literal. */
static GRegex *compiled(const char *pattern)
{
    static GMutex lock;
    static GHashTable *cache;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&lock);
    if (!cache)
        cache = g_hash_table_new(NULL, NULL);
    GRegex *regex = g_hash_table_lookup(cache, pattern);
    if (!regex) {
        g_autoptr(GError) error = NULL;
        regex = g_regex_new(pattern, 0, 0, &error);
        g_assert_no_error(error);
        g_hash_table_insert(cache, (void *)pattern, regex);
    }
    return regex;
}

const char *pool_take(Pool *pool, char *text)
{
    g_ptr_array_add(pool, text);
    return text;
}

const char *pool_printf(Pool *pool, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return pool_take(pool, text);
}

bool matches(const char *pattern, const char *text)
{
    return g_regex_match(compiled(pattern), text, 0, NULL);
}

static Groups groups_of(Pool *pool, const GMatchInfo *match)
{
    const char *text = g_match_info_get_string(match);
    int start, end;
    g_match_info_fetch_pos(match, 0, &start, &end);
    Groups groups = {.before = pool_take(pool, g_strndup(text, start)), .after = text + end};
    for (int i = 0; i < (int)G_N_ELEMENTS(groups.at); i++)
        groups.at[i] =
            i < g_match_info_get_match_count(match) ? pool_take(pool, g_match_info_fetch(match, i)) : "";
    return groups;
}

bool match_groups(Pool *pool, const char *pattern, const char *text, Groups *groups)
{
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(compiled(pattern), text, 0, &match))
        return false;
    *groups = groups_of(pool, match);
    return true;
}

const char *match_replace(Pool *pool, const char *pattern, const char *text, const char *replacement)
{
    char *replaced =
        matches(pattern, text) ? g_regex_replace(compiled(pattern), text, -1, 0, replacement, 0, NULL) : NULL;
    return replaced ? pool_take(pool, replaced) : text;
}

typedef struct {
    Pool *pool;
    Rewriter *rewriter;
    void *data;
} Rewriting;

static gboolean rewrite_one(const GMatchInfo *match, GString *out, void *data)
{
    const Rewriting *rewriting = data;
    Groups groups = groups_of(rewriting->pool, match);
    const char *replacement = rewriting->rewriter(&groups, rewriting->data);
    g_string_append(out, replacement ? replacement : groups.at[0]);
    return false;
}

const char *match_rewrite(Pool *pool, const char *pattern, const char *text, Rewriter *rewriter, void *data)
{
    Rewriting rewriting = {pool, rewriter, data};
    char *rewritten = matches(pattern, text) ? g_regex_replace_eval(compiled(pattern), text, -1, 0, 0,
                                                                    rewrite_one, &rewriting, NULL)
                                             : NULL;
    return rewritten ? pool_take(pool, rewritten) : text;
}

GStrv match_split(const char *pattern, const char *text)
{
    GStrv parts = g_regex_split(compiled(pattern), text, 0);
    for (char **part = parts; *part; part++)
        g_strstrip(*part);
    return parts;
}
