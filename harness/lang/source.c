#include "harness/lang/source.h"

#include "harness/base/command.h"
#include "harness/base/regex.h"
#include "harness/lang/neighbours.h"
#include "harness/lang/template.h"

static Source *source_new(const Language *language, const Driver *driver)
{
    Source *source = g_new(Source, 1);
    *source = (Source){.language = language, .driver = driver, .files = fileset_new()};
    return source;
}

void source_free(Source *source)
{
    g_tree_unref(source->files);
    g_strfreev(source->units);
    g_free(source->main);
    g_free(source->shown_main);
    g_free(source->shown_folder);
    g_free(source);
}

/* Comments in another encoding lose their meaning, but no longer stop a compiler. */
static bool make_text(Source *source, const char *name, const char *path, GError **error)
{
    const char *bytes = fileset_text(source->files, name);
    size_t size = g_bytes_get_size(g_tree_lookup(source->files, name));
    bool utf16 = g_str_has_prefix(bytes, "\xff\xfe") || g_str_has_prefix(bytes, "\xfe\xff");
    g_autofree char *text =
        utf16 ? g_convert(bytes, (gssize)size, "UTF-8", "UTF-16", NULL, &size, NULL) : g_strdup(bytes);
    if (!text || strlen(text) != size)
        return fault_input(error, "%s holds NUL bytes or is not text: save it as UTF-8", path);
    if (!strchr(text, '\n')) /* not every language takes a lone CR for the end of a line */
        g_strdelimit(text, "\r", '\n');
    fileset_put_text(source->files, name,
                     g_utf8_make_valid(text + (g_str_has_prefix(text, "\uFEFF") ? 3 : 0), -1));
    return true;
}

/* The user's name may hold anything, or be that of a standard module. */
static char *safe_name(const Source *source, const char *text)
{
    g_autofree char *code = source->driver->file_stem ? driver_code(source->driver, text) : NULL;
    g_autofree char *stem = regex_find(source->driver->file_stem, code);
    return g_strconcat(stem ? stem : "solution", source->language->extensions[0], NULL);
}

static bool read_file(Source *source, const char *path, GError **error)
{
    if (!fileset_add_file(source->files, "", path, error) || !make_text(source, "", path, error))
        return false;
    source->main = safe_name(source, fileset_text(source->files, ""));
    fileset_put_text(source->files, source->main, g_strdup(fileset_text(source->files, "")));
    g_tree_remove(source->files, "");
    source->shown_main = g_strdup(path);
    source->shown_folder = g_path_get_dirname(path);
    g_autoptr(GStrvBuilder) units = g_strv_builder_new();
    g_strv_builder_add(units, source->main);
    return neighbours_add(source, units, error) && (source->units = g_strv_builder_end(units));
}

static bool reads_input(const Source *source, const char *unit)
{
    const Driver *driver = source->driver;
    g_autofree char *code =
        driver->reads_input ? driver_code(driver, fileset_text(source->files, unit)) : NULL;
    return !code || regex_matches(driver->reads_input, code);
}

bool source_reads_input(const Source *source)
{
    bool reads = !source->language;
    for (GStrv unit = source->units; *unit && !reads; unit++)
        reads = reads_input(source, *unit);
    return reads;
}

bool source_is_garbled(const Source *source)
{
    return source->driver->string &&
           driver_uses(source->driver, fileset_text(source->files, source->main), "\uFFFD");
}

bool source_is_named_main(const char *name)
{
    return regex_matches("(?i)^(?:__)?main(?:__)?\\.", name);
}

/* How likely a folder's file is the one to start. */
static int rank_as_main(const Source *source, const char *unit, const char *entry)
{
    return 8 * !g_strcmp0(unit, entry) + 4 * g_str_has_prefix(unit, "__main__.") +
           2 * source_is_named_main(unit) + reads_input(source, unit);
}

void source_choose_main(Source *source, const char *unit)
{
    g_free(source->main);
    g_free(source->shown_main);
    source->main = g_strdup(unit);
    source->shown_main = g_build_filename(source->shown_folder, unit, NULL);
}

static bool read_folder(Source *source, const char *folder, const char *entry, GError **error)
{
    source->shown_folder = g_strdup(folder);
    if (!fileset_add_folder(source->files, "", folder, error))
        return false;
    g_autoptr(GStrvBuilder) units = g_strv_builder_new();
    FILESET_EACH (node, source->files) {
        const char *extension = strrchr(g_tree_node_key(node), '.');
        if (source->language && extension &&
            g_strv_contains((const char *const *)source->language->extensions, extension))
            g_strv_builder_add(units, g_tree_node_key(node));
    }
    source->units = g_strv_builder_end(units);
    const char *main = source->language ? NULL : "run";
    int best = -1;
    EACH_WORD (unit, source->units) {
        g_autofree char *path = g_build_filename(folder, unit, NULL);
        if (!make_text(source, unit, path, error))
            return false;
        int own = rank_as_main(source, unit, entry);
        main = own > best ? unit : main;
        best = MAX(best, own);
    }
    if (!main)
        return fault_input(error, "%s holds no source file", folder);
    source_choose_main(source, main);
    return true;
}

Source *source_read(const char *path, const Language *language, const char *entry, GError **error)
{
    const Driver *driver = driver_load(language ? language->driver : NULL, error);
    if (!driver)
        return NULL;
    g_autoptr(Source) source = source_new(language, driver);
    source->is_folder = !language || g_file_test(path, G_FILE_TEST_IS_DIR);
    bool read = source->is_folder ? read_folder(source, path, entry, error) : read_file(source, path, error);
    return read ? g_steal_pointer(&source) : NULL;
}

Source *source_empty(const Source *like, GError **error)
{
    char *text = template_fill(like->driver, "empty_program", NULL, NULL, error);
    if (!text)
        return NULL;
    Source *source = source_new(like->language, like->driver);
    source->main = safe_name(source, text);
    source->shown_main = g_strdup(source->main);
    source->shown_folder = g_strdup(".");
    source->units = command_line(source->main);
    fileset_put_text(source->files, source->main, text);
    return source;
}

static gboolean restore_name(const GMatchInfo *match, GString *out, void *data)
{
    const Source *source = data;
    g_autofree char *main = g_match_info_fetch_named(match, "main");
    if (main && *main)
        g_string_append(out, source->shown_main);
    else if (!g_str_equal(source->shown_folder, "."))
        g_string_append_printf(out, "%s/", source->shown_folder);
    g_autofree char *above = g_match_info_fetch_named(match, "above");
    for (size_t i = 0; above && i < strlen(above); i += strlen(FOLDER_ABOVE "/"))
        g_string_append(out, "../");
    return false;
}

GString *source_restore_names(const Source *source, const char *folder, const char *text, size_t length)
{
    g_autofree char *root = g_regex_escape_string(folder, -1);
    g_autofree char *main = g_regex_escape_string(source->main, -1);
    /* Linkers, and some runtimes' traces, give the name with no folder. */
    g_autofree char *pattern = g_strdup_printf(
        "(?<![\\w/.-])(?:(?:%s/|\\./)?source/|(?=%s:[\\d(]))(?:(?<main>%s\\b)|(?<above>(?:\\" FOLDER_ABOVE
        "/)*))",
        root, main, main);
    g_autoptr(GRegex) ours = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GString) whole = g_string_new_len(text, length);
    /* The result of a replacement ends at its first NUL, so each stretch between NULs goes by itself. */
    GString *restored = g_string_new(NULL);
    for (const char *piece = whole->str; piece <= whole->str + length; piece += strlen(piece) + 1) {
        if (piece > whole->str)
            g_string_append_c(restored, '\0');
        g_autofree char *replaced =
            *piece ? g_regex_replace_eval(ours, piece, -1, 0, 0, restore_name, (void *)source, NULL) : NULL;
        g_string_append(restored, replaced ? replaced : piece);
    }
    return restored;
}
