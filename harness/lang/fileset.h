/* A folder's files, held in memory. */
#pragma once

#include "harness/base/fault.h"

/* From relative path to GBytes, which a NUL follows. */
typedef GTree FileSet;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FileSet, g_tree_unref)

enum { FILESET_MOST_FILES = 1000, FILESET_MOST_DEPTH = 16, FILESET_MOST_BYTES = 16 << 20 };

/* The relative paths of the regular files under a folder, sorted, but for names that start with a dot. Links
 * are followed only on request. Too many, or too deep, is bad input. Free the result. */
GStrv folder_files(const char *folder, bool follow_links, GError **error);

FileSet *fileset_new(void);

/* Takes over `text`. */
void fileset_put_text(FileSet *set, const char *name, char *text);

/* The set owns the result, which is empty for a file that it lacks. */
const char *fileset_text(FileSet *set, const char *name);

/* Both add under the path `name`. Going past FILESET_MOST_BYTES in all is bad input. */
bool fileset_add_file(FileSet *set, const char *name, const char *path, GError **error);
bool fileset_add_folder(FileSet *set, const char *name, const char *folder, GError **error);

/* Every file is written as an executable. */
bool fileset_write(FileSet *set, const char *folder, GError **error);

/* A loop over the nodes, in the order of their paths. */
// NOLINTBEGIN(bugprone-macro-parentheses): `node` is a name to declare
#define FILESET_EACH(node, set)                                                                              \
    for (GTreeNode *node = g_tree_node_first(set); node; node = g_tree_node_next(node))
// NOLINTEND(bugprone-macro-parentheses)
