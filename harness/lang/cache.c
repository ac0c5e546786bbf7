#include "harness/lang/cache.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "harness/base/files.h"
#include "harness/base/temp.h"
#include "harness/lang/tree.h"

/* Hidden, so that it is not among the files that it sums. */
static const char SEAL[] = ".checksum";

/* In pieces, since a program with a large initialised array is as large itself. */
static void sum_file(GChecksum *sum, const char *path)
{
    FILE *file = access(path, X_OK) == 0 ? fopen(path, "re") : NULL;
    if (!file)
        return;
    guchar piece[1 << 14];
    for (size_t size; (size = fread(piece, 1, sizeof piece, file)) > 0;)
        g_checksum_update(sum, piece, size);
    fclose(file);
}

/* It guards against accidents only, so the fastest checksum will do. */
static char *sum_folder(const char *folder, char *const *files)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
    for (; *files; files++) {
        g_autofree char *path = g_build_filename(folder, *files, NULL);
        g_checksum_update(sum, (const guchar *)*files, strlen(*files) + 1);
        sum_file(sum, path);
    }
    return g_strdup(g_checksum_get_string(sum));
}

bool cache_holds(const char *entry)
{
    g_autofree char *seal_path = g_build_filename(entry, SEAL, NULL);
    g_autoptr(GBytes) seal = file_read(seal_path, 64, NULL);
    g_auto(GStrv) files = seal ? tree_list(entry, false, NULL) : NULL;
    g_autofree char *sum = files ? sum_folder(entry, files) : NULL;
    return sum && g_strcmp0(sum, g_bytes_get_data(seal, NULL)) == 0;
}

static bool seal_draft(const char *draft, GError **error)
{
    g_auto(GStrv) files = tree_list(draft, false, error);
    if (!files)
        return false;
    /* A contained linker cannot make its own output executable. */
    for (GStrv file = files; *file; file++) {
        g_autofree char *path = g_build_filename(draft, *file, NULL);
        chmod(path, 0700);
    }
    g_autofree char *sum = sum_folder(draft, files);
    g_autofree char *path = g_build_filename(draft, SEAL, NULL);
    return g_file_set_contents_full(path, sum, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, error);
}

static bool replace_entry(const char *cache, const char *draft, const char *entry, GError **error)
{
    if (rename(draft, entry) == 0 || cache_holds(entry))
        return true;
    g_autofree char *bin = temp_folder(cache, error);
    if (!bin)
        return false;
    g_autofree char *damaged = g_build_filename(bin, "damaged", NULL);
    if (rename(entry, damaged) == 0 && rename(draft, entry) == 0)
        return true;
    return fault_judge(error, "cannot replace %s: %s; delete it", entry, g_strerror(errno));
}

bool cache_put(const char *draft, const char *entry, GError **error)
{
    if (!seal_draft(draft, error))
        return false;
    /* Without the lock, two runs that met the same damage could each remove the other's repair. */
    g_autofree char *cache = g_path_get_dirname(entry);
    int lock = open(cache, O_RDONLY | O_CLOEXEC);
    flock(lock, LOCK_EX);
    bool replaced = replace_entry(cache, draft, entry, error);
    close(lock);
    return replaced;
}
