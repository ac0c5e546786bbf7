#include "harness/lang/cache.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "harness/base/files.h"
#include "harness/base/temp.h"
#include "harness/lang/fileset.h"

/* With the dot, it is not among the files that it sums. */
static const char CHECKSUM_FILE[] = ".checksum";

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
static char *sum_folder(const char *folder, GError **error)
{
    g_auto(GStrv) files = folder_files(folder, false, error);
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
    EACH_WORD (file, files) {
        g_autofree char *path = g_build_filename(folder, file, NULL);
        g_checksum_update(sum, (const guchar *)file, strlen(file) + 1);
        sum_file(sum, path);
    }
    return files ? g_strdup(g_checksum_get_string(sum)) : NULL;
}

bool cache_holds(const char *cached)
{
    g_autofree char *path = g_build_filename(cached, CHECKSUM_FILE, NULL);
    g_autoptr(GBytes) written = file_read(path, 64, NULL);
    g_autofree char *sum = written ? sum_folder(cached, NULL) : NULL;
    return sum && g_strcmp0(sum, g_bytes_get_data(written, NULL)) == 0;
}

static bool replace_cached(const char *cache, const char *built, const char *cached, GError **error)
{
    if (rename(built, cached) == 0 || cache_holds(cached))
        return true;
    g_autofree char *bin = temp_folder(cache, error);
    if (!bin)
        return false;
    g_autofree char *damaged = g_build_filename(bin, "damaged", NULL);
    if (rename(cached, damaged) == 0 && rename(built, cached) == 0)
        return true;
    return fault_judge(error, "cannot replace %s: %s; delete it", cached, g_strerror(errno));
}

bool cache_put(const char *built, const char *cached, GError **error)
{
    g_autofree char *sum = sum_folder(built, error), *path = g_build_filename(built, CHECKSUM_FILE, NULL);
    if (!sum || !g_file_set_contents_full(path, sum, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, error))
        return false;
    /* Without the lock, two runs that met the same damage could each remove the other's repair. */
    g_autofree char *cache = g_path_get_dirname(cached);
    int lock = open(cache, O_RDONLY | O_CLOEXEC);
    flock(lock, LOCK_EX);
    bool replaced = replace_cached(cache, built, cached, error);
    close(lock);
    return replaced;
}
