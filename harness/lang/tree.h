/* A folder's files, held in memory: a GTree from relative path to GBytes, which a NUL follows. */
#pragma once

#include "harness/base/fault.h"

enum { TREE_MOST_FILES = 1000, TREE_MOST_DEPTH = 16, TREE_MOST_BYTES = 16 << 20 };

/* The relative paths of the regular files under a folder, sorted, but for hidden ones. Links are followed
 * only on request. Too many, or too deep, is bad input. */
GStrv tree_list(const char *folder, bool follow_links, GError **error);

GTree *tree_new(void);

/* Takes over `text`. */
void tree_put_text(GTree *tree, const char *name, char *text);
const char *tree_text(GTree *tree, const char *name);

/* Both add under the path `name`. Going past TREE_MOST_BYTES in all is bad input. */
bool tree_add_file(GTree *tree, const char *name, const char *path, GError **error);
bool tree_add_folder(GTree *tree, const char *name, const char *folder, GError **error);

/* Shares the contents of `other`, with `prefix` before each path. */
void tree_add_tree(GTree *tree, const char *prefix, GTree *other);

bool tree_write(GTree *tree, const char *folder, GError **error);

/* A loop over the nodes, in the order of their paths. */
// NOLINTBEGIN(bugprone-macro-parentheses): `node` is a name to declare
#define TREE_EACH(node, tree)                                                                                \
    for (GTreeNode *node = g_tree_node_first(tree); node; node = g_tree_node_next(node))
// NOLINTEND(bugprone-macro-parentheses)
