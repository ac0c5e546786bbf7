#include "harness/lang/neighbours.h"

#include "harness/base/command.h"
#include "harness/base/files.h"
#include "harness/base/regex.h"
#include "harness/run/allow.h"

/* Where a file goes among the source's: its path from the source's folder, with no way out of that. */
static char *name_of_copy(const char *home, const char *path)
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

static bool may_copy(const Source *source, const char *path)
{
    bool header = regex_matches(source->driver->header, path);
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) && (header || path_is_under(path, allowed_paths()));
}

/* An include that leads upwards is pointed at the copy, which the compiler finds from the source's folder. */
static bool add_headers(Source *source, const char *home, const char *includer, const char *beside,
                        GError **error)
{
    g_autoptr(GRegex) include = g_regex_new(source->driver->include, G_REGEX_RAW, 0, NULL);
    const char *text = fileset_text(source->files, includer);
    g_autoptr(GString) pointed = g_string_new(NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int done = 0, start, end;
    for (g_regex_match(include, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        int group = g_match_info_get_match_count(match) - 1;
        g_autofree char *header = g_match_info_fetch(match, group),
                        *path = g_canonicalize_filename(header, beside);
        if (!may_copy(source, path) || g_str_has_prefix(path, "/usr/include/"))
            continue;
        g_autofree char *name = name_of_copy(home, path), *folder = g_path_get_dirname(path);
        if (strstr(header, "..") || g_path_is_absolute(header)) {
            g_match_info_fetch_pos(match, group, &start, &end);
            g_string_append(g_string_append_len(pointed, text + done, start - done), name);
            done = end;
        }
        if (!g_tree_lookup(source->files, name) && (!fileset_add_file(source->files, name, path, error) ||
                                                    !add_headers(source, home, name, folder, error)))
            return false;
    }
    if (done)
        fileset_put_text(source->files, includer, g_strconcat(pointed->str, text + done, NULL));
    return true;
}

/* Where each class has a file of its name. */
static bool add_classes(Source *source, const char *home, const char *user, GStrvBuilder *units,
                        GError **error)
{
    g_autofree char *code = driver_code(source->driver, fileset_text(source->files, user));
    g_auto(GStrv) names = folder_list(home);
    EACH_WORD (name, names) {
        g_autofree char *path = g_build_filename(home, name, NULL);
        if (!g_str_has_suffix(name, source->language->extensions[0]) || g_tree_lookup(source->files, name) ||
            !may_copy(source, path) || same_file(path, source->shown_main))
            continue;
        g_autofree char *stem = g_strndup(name, strrchr(name, '.') - name);
        g_autofree char *used = regex_find_name("\\b{name}\\b", stem, code);
        g_autofree char *declared = regex_find_name(source->driver->declares_class, stem, code);
        if (!used || declared)
            continue;
        g_strv_builder_add(units, name);
        if (!fileset_add_file(source->files, name, path, error) ||
            !add_classes(source, home, name, units, error))
            return false;
    }
    return true;
}

bool neighbours_add(Source *source, GStrvBuilder *units, GError **error)
{
    const Driver *driver = source->driver;
    g_autofree char *home = realpath(source->shown_folder, NULL);
    if (!home)
        return true;
    if (driver->include)
        return add_headers(source, home, source->main, home, error);
    return !driver->declares_class || !allowed_paths() ||
           add_classes(source, home, source->main, units, error);
}

void neighbours_list(const char *path, GStrvBuilder *paths)
{
    const Language *language = NULL;
    bool known = g_file_test(path, G_FILE_TEST_IS_REGULAR) && source_language(path, &language, NULL);
    g_autoptr(Source) source = known && language ? source_read(path, language, NULL, NULL) : NULL;
    if (!source)
        return;
    FILESET_EACH (node, source->files) {
        g_autoptr(GString) name = g_string_new(g_tree_node_key(node));
        g_string_replace(name, FOLDER_ABOVE "/", "../", 0);
        if (!g_str_equal(name->str, source->main))
            command_add_printf(paths, "%s/%s", source->shown_folder, name->str);
    }
}
