#include "harness/base/paths.h"

#include <unistd.h>

#include "harness/base/files.h"
#include "harness/base/linux.h"
#include "harness/base/temp.h"

const char *path_self(void)
{
    static char *self;
    if (g_once_init_enter(&self)) {
        char *link = g_file_read_link(SELF_LINK, NULL);
        g_once_init_leave(&self, link ? link : g_strdup(BUILD_FOLDER "/gridjudge"));
    }
    return self;
}

/* `name` in the installed tree's `part`, or else in the folder that this build came from. */
static char *installed_or_built(const char *part, const char *built, const char *name)
{
    g_autofree char *bin = g_path_get_dirname(path_self()), *prefix = g_path_get_dirname(bin);
    g_autofree char *installed = g_build_filename(prefix, part, "gridjudge", NULL);
    return g_build_filename(g_file_test(installed, G_FILE_TEST_IS_DIR) ? installed : built, name, NULL);
}

char *path_data(const char *relative)
{
    return installed_or_built("share", SOURCE_FOLDER, relative);
}

char *path_manual(const char *page)
{
    g_autofree char *relative = g_build_filename("docs", page, NULL);
    return installed_or_built("share/doc", SOURCE_FOLDER, relative);
}

char *path_helper(const char *name)
{
    return installed_or_built("libexec", BUILD_FOLDER, name);
}

static bool make_writable(const char *folder)
{
    return g_mkdir_with_parents(folder, 0700) == 0 && access(folder, W_OK | X_OK) == 0;
}

char *path_cache(const char *name, GError **error)
{
    static GMutex lock;
    static char *temporary_cache;
    g_autofree char *root = g_canonicalize_filename(g_get_user_cache_dir(), NULL);
    g_autofree char *folder = g_build_filename(root, "gridjudge", name, NULL);
    if (make_writable(folder))
        return g_steal_pointer(&folder);

    g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&lock);
    (void)locked;
    if (!temporary_cache) {
        say("cannot write to the cache at %s, so nothing is kept; set XDG_CACHE_HOME to move it", folder);
        if (!(temporary_cache = temp_folder(NULL, error)))
            return NULL;
    }
    char *temporary = g_build_filename(temporary_cache, name, NULL);
    make_writable(temporary);
    return temporary;
}

char *path_keep_input(GBytes *input)
{
    g_autofree char *root = g_canonicalize_filename(g_get_user_cache_dir(), NULL);
    g_autofree char *folder = g_build_filename(root, "gridjudge", "inputs", NULL);
    g_autofree char *sum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, input);
    g_autofree char *path = g_strdup_printf("%s/%.16s.in", folder, sum);
    return make_writable(folder) && file_write_bytes(path, input, NULL) ? g_steal_pointer(&path) : NULL;
}
