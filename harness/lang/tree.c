#include "harness/lang/tree.h"

#include <sys/stat.h>

#include "harness/base/files.h"
#include "harness/lang/words.h"

typedef struct {
    const char *root;
    bool follow_links;
    int seen;
    GStrv files;
} Walk;

static bool walk_folder(Walk *walk, const char *relative, int depth, GError **error)
{
    if (depth > TREE_MOST_DEPTH)
        return fault_input(error, "%s has folders more than %d deep", walk->root, TREE_MOST_DEPTH);
    g_autofree char *folder = g_build_filename(walk->root, relative, NULL);
    g_auto(GStrv) names = folder_list(folder);
    for (GStrv name = names; *name; name++) {
        g_autofree char *path = g_build_filename(folder, *name, NULL);
        g_autofree char *inner = g_build_filename(relative, *name, NULL);
        struct stat status;
        if (**name == '.' || (walk->follow_links ? stat : lstat)(path, &status) != 0)
            continue;
        if (++walk->seen > TREE_MOST_FILES)
            return fault_input(error, "%s holds more than %d files", walk->root, TREE_MOST_FILES);
        if (S_ISREG(status.st_mode))
            words_add(&walk->files, inner);
        else if (S_ISDIR(status.st_mode) && !walk_folder(walk, inner, depth + 1, error))
            return false;
    }
    return true;
}

GStrv tree_list(const char *folder, bool follow_links, GError **error)
{
    Walk walk = {.root = folder, .follow_links = follow_links, .files = g_new0(char *, 1)};
    if (!walk_folder(&walk, "", 0, error))
        g_clear_pointer(&walk.files, g_strfreev);
    return walk.files;
}

static int compare_paths(const void *a, const void *b, G_GNUC_UNUSED void *data)
{
    return strcmp(a, b);
}

GTree *tree_new(void)
{
    return g_tree_new_full(compare_paths, NULL, g_free, (GDestroyNotify)g_bytes_unref);
}

void tree_put_text(GTree *tree, const char *name, char *text)
{
    g_tree_insert(tree, g_strdup(name), g_bytes_new_take(text, strlen(text)));
}

const char *tree_text(GTree *tree, const char *name)
{
    GBytes *bytes = g_tree_lookup(tree, name);
    return g_bytes_get_size(bytes) ? g_bytes_get_data(bytes, NULL) : "";
}

bool tree_add_file(GTree *tree, const char *name, const char *path, GError **error)
{
    GBytes *bytes = file_read(path, TREE_MOST_BYTES, error);
    if (!bytes)
        return false;
    g_tree_insert(tree, g_strdup(name), bytes);
    size_t total = 0;
    TREE_EACH (node, tree)
        total += g_bytes_get_size(g_tree_node_value(node));
    return total <= TREE_MOST_BYTES || fault_input(error, "with %s, the program's files come to over %d MiB",
                                                   path, TREE_MOST_BYTES >> 20);
}

bool tree_add_folder(GTree *tree, const char *name, const char *folder, GError **error)
{
    g_auto(GStrv) files = tree_list(folder, true, error);
    for (GStrv file = files; file && *file; file++) {
        g_autofree char *inner = g_build_filename(name, *file, NULL);
        g_autofree char *path = g_build_filename(folder, *file, NULL);
        if (!tree_add_file(tree, inner, path, error))
            return false;
    }
    return files != NULL;
}

void tree_add_tree(GTree *tree, const char *prefix, GTree *other)
{
    TREE_EACH (node, other)
        g_tree_insert(tree, g_build_filename(prefix, g_tree_node_key(node), NULL),
                      g_bytes_ref(g_tree_node_value(node)));
}

bool tree_write(GTree *tree, const char *folder, GError **error)
{
    TREE_EACH (node, tree) {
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
