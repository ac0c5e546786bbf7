/* Reading and writing whole files. The path "-" is standard input or output. */
#pragma once

#include "harness/base/fault.h"

/* The file's bytes, followed by a NUL that is not counted. One of over `most` bytes, or one that cannot be
 * read, is bad input; an endless pipe is refused when it passes the limit. */
GBytes *file_read(const char *path, size_t most, GError **error);

/* Replaces the file atomically, so that a failure leaves an earlier one whole. Failing is the judge's fault,
 * unless the folder does not exist. */
bool file_write(const char *path, const char *bytes, size_t length, GError **error);
bool file_write_bytes(const char *path, GBytes *bytes, GError **error);
bool file_write_json(const char *path, const json_t *json, GError **error);

/* Flushes standard output. False if anything printed was lost, to a full disk or a closed pipe. */
bool output_flush(GError **error);

/* Whether a path is the folder or lies in it, by their spelling alone. */
static inline bool starts_with_folder(const char *path, const char *folder)
{
    return g_str_has_prefix(path, folder) && strchr("/", path[strlen(folder)]);
}

/* Whether two paths lead to one regular file. */
bool same_file(const char *a, const char *b);

/* The names in a folder, sorted bytewise; none if it cannot be listed. */
GStrv folder_list(const char *path);

/* Removes all that a folder holds, without following links. */
void folder_empty(const char *path);
void folder_remove(const char *path);
