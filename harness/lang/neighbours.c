#include "harness/lang/neighbours.h"

#include "harness/base/files.h"
#include "harness/lang/tree.h"
#include "harness/lang/words.h"
#include "harness/run/allow.h"

/* Where a file goes in the source's tree: its path from the source's folder, kept inside the tree. */
static char *name_in_tree(const char *home, const char *path)
{
    GString *name = g_string_new(NULL);
    g_autoptr(GString) common = g_string_new(home);
    g_string_append(common, g_str_equal(home, "/") ? "" : "/");
    while (!g_str_has_prefix(path, common->str)) {
        g_string_truncate(common, (char *)memrchr(common->str, '/', common->len - 1) + 1 - common->str);
        g_string_append(name, FOLDER_ABOVE "/");
    }
    return g_string_free(g_string_append(name, path + common->len), false);
}

static bool may_copy(const char *path)
{
    bool header = g_regex_match_simple("\\.(?:h|hh|hpp|hxx|inc|inl|tpp)$", path, G_REGEX_RAW, 0);
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) && (header || path_is_under(path, allowed_paths()));
}

/* An include that leads upwards is pointed at the copy, which the compiler finds from the top of the tree. */
static bool add_headers(Source *source, const char *home, const char *includer, const char *beside,
                        GError **error)
{
    g_autoptr(GRegex) include =
        g_regex_new(source->language->driver->include, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    const char *text = tree_text(source->files, includer);
    g_autoptr(GString) pointed = g_string_new(NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int done = 0, start, end;
    for (g_regex_match(include, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *header = g_match_info_fetch(match, 1),
                        *path = g_canonicalize_filename(header, beside);
        if (!may_copy(path) || g_str_has_prefix(path, "/usr/include/"))
            continue;
        g_autofree char *name = name_in_tree(home, path), *folder = g_path_get_dirname(path);
        if (strstr(header, "..") || g_path_is_absolute(header)) {
            g_match_info_fetch_pos(match, 1, &start, &end);
            g_string_append(g_string_append_len(pointed, text + done, start - done), name);
            done = end;
        }
        if (!g_tree_lookup(source->files, name) && (!tree_add_file(source->files, name, path, error) ||
                                                    !add_headers(source, home, name, folder, error)))
            return false;
    }
    if (done)
        tree_put_text(source->files, includer, g_strconcat(pointed->str, text + done, NULL));
    return true;
}

/* Where each class has a file of its name. */
static bool add_classes(Source *source, const char *home, const char *user, GError **error)
{
    g_autofree char *code = driver_code(source->language->driver, tree_text(source->files, user));
    g_auto(GStrv) names = folder_list(home);
    for (GStrv name = names; *name; name++) {
        g_autofree char *path = g_build_filename(home, *name, NULL);
        if (!g_str_has_suffix(*name, source->language->extensions[0]) ||
            g_tree_lookup(source->files, *name) || !may_copy(path) || same_file(path, source->shown_main))
            continue;
        g_autofree char *stem = g_regex_escape_string(*name, (int)(strrchr(*name, '.') - *name));
        g_autofree char *used = g_strdup_printf("\\b%s\\b", stem);
        g_autofree char *declared = g_strdup_printf("\\b(?:class|interface|enum|record)\\s+%s\\b", stem);
        if (!g_regex_match_simple(used, code, G_REGEX_RAW, 0) ||
            g_regex_match_simple(declared, code, G_REGEX_RAW, 0))
            continue;
        words_add(&source->units, *name);
        if (!tree_add_file(source->files, *name, path, error) || !add_classes(source, home, *name, error))
            return false;
    }
    return true;
}

bool neighbours_add(Source *source, GError **error)
{
    const Driver *driver = source->language->driver;
    g_autofree char *home = realpath(source->shown_folder, NULL);
    if (!driver || !home)
        return true;
    if (driver->include)
        return add_headers(source, home, source->main, home, error);
    return !driver->file_stem || !allowed_paths() || add_classes(source, home, source->main, error);
}
