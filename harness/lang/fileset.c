#include "harness/lang/fileset.h"

#include <sys/stat.h>

#include "harness/base/files.h"

typedef struct {
    const char *root;
    bool follow_links;
    int seen;
    GStrvBuilder *files;
} Walk;

static bool walk_folder(Walk *walk, const char *relative, int depth, GError **error)
{
    if (depth > FILESET_MOST_DEPTH)
        return fault_input(error, "%s has folders more than %d deep", walk->root, FILESET_MOST_DEPTH);
    g_autofree char *folder = g_build_filename(walk->root, relative, NULL);
    g_auto(GStrv) names = folder_list(folder);
    EACH_WORD (name, names) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *inner = g_build_filename(relative, name, NULL);
        struct stat status;
        if (*name == '.' || (walk->follow_links ? stat : lstat)(path, &status) != 0)
            continue;
        if (++walk->seen > FILESET_MOST_FILES)
            return fault_input(error, "%s holds more than %d files", walk->root, FILESET_MOST_FILES);
        if (S_ISREG(status.st_mode))
            g_strv_builder_add(walk->files, inner);
        else if (S_ISDIR(status.st_mode) && !walk_folder(walk, inner, depth + 1, error))
            return false;
    }
    return true;
}

GStrv folder_files(const char *folder, bool follow_links, GError **error)
{
    g_autoptr(GStrvBuilder) files = g_strv_builder_new();
    Walk walk = {.root = folder, .follow_links = follow_links, .files = files};
    return walk_folder(&walk, "", 0, error) ? g_strv_builder_end(files) : NULL;
}

static int compare_paths(const void *a, const void *b, G_GNUC_UNUSED void *data)
{
    return strcmp(a, b);
}

FileSet *fileset_new(void)
{
    return g_tree_new_full(compare_paths, NULL, g_free, (GDestroyNotify)g_bytes_unref);
}

void fileset_put_text(FileSet *set, const char *name, char *text)
{
    g_tree_insert(set, g_strdup(name), g_bytes_new_take(text, strlen(text)));
}

const char *fileset_text(FileSet *set, const char *name)
{
    GBytes *bytes = g_tree_lookup(set, name);
    return bytes && g_bytes_get_size(bytes) ? g_bytes_get_data(bytes, NULL) : "";
}

bool fileset_add_file(FileSet *set, const char *name, const char *path, GError **error)
{
    GBytes *bytes = file_read(path, FILESET_MOST_BYTES, error);
    if (!bytes)
        return false;
    g_tree_insert(set, g_strdup(name), bytes);
    size_t total = 0;
    FILESET_EACH (node, set)
        total += g_bytes_get_size(g_tree_node_value(node));
    return total <= FILESET_MOST_BYTES ||
           fault_input(error, "with %s, the program's files come to over %d MiB", path,
                       FILESET_MOST_BYTES >> 20);
}

bool fileset_add_folder(FileSet *set, const char *name, const char *folder, GError **error)
{
    g_auto(GStrv) files = folder_files(folder, true, error);
    EACH_WORD (file, files) {
        g_autofree char *inner = g_build_filename(name, file, NULL);
        g_autofree char *path = g_build_filename(folder, file, NULL);
        if (!fileset_add_file(set, inner, path, error))
            return false;
    }
    return files != NULL;
}

bool fileset_write(FileSet *set, const char *folder, GError **error)
{
    FILESET_EACH (node, set) {
        g_autofree char *path = g_build_filename(folder, g_tree_node_key(node), NULL);
        g_autofree char *parent = g_path_get_dirname(path);
        size_t size;
        const char *bytes = g_bytes_get_data(g_tree_node_value(node), &size);
        if (g_mkdir_with_parents(parent, 0700) != 0)
            return fault_judge(error, "cannot create %s: %s", parent, g_strerror(errno));
        if (!g_file_set_contents_full(path, bytes, size, G_FILE_SET_CONTENTS_NONE, 0700, error))
            return false;
    }
    return true;
}
