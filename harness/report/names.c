#include "harness/report/names.h"

static const Key LISTS[] = {KEY_runs, KEY_results, KEY_comparisons, KEY_changes};
static const Key NAMES[] = {KEY_solution, KEY_baseline};

/* Without the prefix of an old self, which is the same file. */
static const char *path_in(const json_t *item, Key key)
{
    const char *name = field_text(item, key);
    return g_str_has_prefix(name, OLD_PREFIX) ? name + strlen(OLD_PREFIX) : name;
}

/* Its folders, its file's stem, and last its extension, which may be empty. */
static GStrv parts_of(const char *path)
{
    const char *slash = strrchr(path, '/'), *dot = strrchr(slash ? slash : path, '.');
    g_autofree char *split = g_strdup_printf("%.*s/%s", dot ? (int)(dot - path) : -1, path, dot ? dot : "");
    return g_strsplit(split, "/", -1);
}

/* The parts that every path has. A bare name, such as a built-in solver's, does not count as a path. */
static GHashTable *common_parts(const GList *names)
{
    GHashTable *common = NULL;
    for (; names; names = names->next) {
        if (!strchr(names->data, '/'))
            continue;
        g_auto(GStrv) parts = parts_of(names->data);
        g_autoptr(GHashTable) so_far = common;
        common = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        EACH_WORD (part, parts)
            if (!so_far || g_hash_table_contains(so_far, part))
                g_hash_table_add(common, g_strdup(part));
    }
    return common;
}

/* "kim/…/a.py"; or "kim (.py)" if all the files have one stem, and "kim" if they have one name. */
static char *shortened(const char *path, GHashTable *common)
{
    if (!strchr(path, '/'))
        return g_strdup(path);
    g_auto(GStrv) parts = parts_of(path);
    g_autoptr(GString) name = g_string_new("");
    bool gap = false;
    char **part = parts;
    for (; part[1]; part++) {
        bool tells = **part && !g_hash_table_contains(common, *part);
        if (tells)
            g_string_append_printf(name, "%s%s", !name->len ? "" : gap ? "/…/" : "/", *part);
        gap = !tells;
    }
    if (!name->len)
        return g_path_get_basename(path);
    if (!gap || !**part || g_hash_table_contains(common, *part))
        return g_strconcat(name->str, gap ? "" : *part, NULL);
    return g_strdup_printf("%s (%s)", name->str, *part);
}

/* Fills in each path's short name. False if two would get the same. */
static bool choose_names(GHashTable *names, GString *lines)
{
    g_autoptr(GList) paths = g_list_sort(g_hash_table_get_keys(names), (GCompareFunc)strcmp);
    g_autoptr(GHashTable) common = common_parts(paths), taken = g_hash_table_new(g_str_hash, g_str_equal);
    size_t start = lines->len;
    for (const GList *path = paths; path; path = path->next) {
        char *name = shortened(path->data, common);
        g_hash_table_insert(names, g_strdup(path->data), name);
        if (!g_hash_table_add(taken, name)) {
            g_string_truncate(lines, start);
            return false;
        }
        if (strcmp(name, path->data) != 0)
            g_string_append_printf(lines, "%s  %s\n", name, (char *)path->data);
    }
    return true;
}

static void rename_in(json_t *item, Key key, GHashTable *names)
{
    const char *whole = field_text(item, key), *path = path_in(item, key);
    if (*path)
        json_object_set_new(
            item, key_name(key),
            json_sprintf("%.*s%s", (int)(path - whole), whole, (char *)g_hash_table_lookup(names, path)));
}

static void shorten_problem(const GPtrArray *items, bool even_alone, GString *lines)
{
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    EACH_ITEM (const json_t, item, items)
        for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++)
            if (*path_in(item, NAMES[i]))
                g_hash_table_insert(names, g_strdup(path_in(item, NAMES[i])), NULL);
    if ((g_hash_table_size(names) < 2 && !even_alone) || !choose_names(names, lines))
        return;
    EACH_ITEM (json_t, item, items)
        for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++)
            rename_in(item, NAMES[i], names);
}

char *names_shorten(json_t *result, bool even_alone)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(LISTS); i++)
        EACH (item, result, LISTS[i])
            g_ptr_array_add(items, item);
    g_autoptr(GPtrArray) problems = result_group_by(items, KEY_problem);
    GString *lines = g_string_new("");
    EACH_ITEM (const GPtrArray, problem, problems)
        shorten_problem(problem, even_alone, lines);
    return g_strchomp(g_string_free(lines, false));
}
