#include "harness/base/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "harness/base/temp.h"

static GBytes *read_stream(FILE *file, const char *name, size_t most, GError **error)
{
    struct stat status;
    size_t size = fstat(fileno(file), &status) == 0 ? (size_t)status.st_size : 0, length = 0;
    g_autofree char *bytes = NULL;
    for (size_t room = MIN(MAX(size, 4096), most) + 1; size <= most; room = MIN(room * 2, most + 1)) {
        char *larger = g_try_realloc(bytes, room);
        if (!larger)
            return fault_judge(error, "out of memory while reading %s", name);
        bytes = larger;
        size = length += fread(bytes + length, 1, room - length, file);
        if (ferror(file))
            return fault_input(error, "cannot read %s: %s", name, g_strerror(errno));
        if (length < room) {
            bytes[length] = '\0';
            return g_bytes_new_take(g_steal_pointer(&bytes), length);
        }
    }
    return fault_input(error, "%s is larger than the limit of %g MiB", name, (double)most / (1 << 20));
}

GBytes *file_read(const char *path, size_t most, GError **error)
{
    if (g_str_equal(path, "-"))
        return read_stream(stdin, "standard input", most, error);
    FILE *file = fopen(path, "rbe");
    if (!file)
        return fault_input(error, "cannot read %s: %s", path, g_strerror(errno));
    GBytes *bytes = read_stream(file, path, most, error);
    fclose(file);
    return bytes;
}

bool output_flush(GError **error)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    return fault_judge(error, "cannot write to standard output: %s", g_strerror(errno));
}

/* For a device or a pipe, which a rename would replace. */
static bool write_in_place(const char *path, const char *bytes, size_t length, GError **error)
{
    FILE *file = fopen(path, "we");
    bool written = file && fwrite(bytes, 1, length, file) == length;
    if (file && fclose(file) == 0 && written)
        return true;
    return fault_set(error, errno == EISDIR ? FAULT_INPUT : FAULT_JUDGE, "cannot write %s: %s", path,
                     g_strerror(errno));
}

bool file_write(const char *path, const char *bytes, size_t length, GError **error)
{
    if (g_str_equal(path, "-")) {
        fwrite(bytes, 1, length, stdout);
        return output_flush(error);
    }
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return write_in_place(path, bytes, length, error);

    g_autofree char *linked = realpath(path, NULL);
    g_autoptr(GError) cause = NULL;
    interrupts_defer();
    g_file_set_contents(linked ? linked : path, bytes ? bytes : "", (gssize)length, &cause);
    interrupts_allow();
    if (!cause)
        return true;
    if (cause->code == G_FILE_ERROR_NOENT || cause->code == G_FILE_ERROR_NOTDIR)
        return fault_input(error, "cannot write %s: its folder does not exist", path);
    const char *reason = strrchr(cause->message, ':');
    return fault_judge(error, "cannot write %s%s", path, reason ? reason : "");
}

bool file_write_bytes(const char *path, GBytes *bytes, GError **error)
{
    return file_write(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

bool file_write_json(const char *path, const json_t *json, GError **error)
{
    g_autofree char *dump = json_dumps(json, JSON_INDENT(1) | JSON_REAL_PRECISION(10));
    if (!dump)
        return fault_judge(error, "out of memory while writing %s", path);
    g_autofree char *text = g_strconcat(dump, "\n", NULL);
    return file_write(path, text, strlen(text), error);
}

bool same_file(const char *a, const char *b)
{
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && S_ISREG(first.st_mode) &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

static int by_bytes(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GStrv folder_list(const char *path)
{
    GPtrArray *names = g_ptr_array_new();
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));)
        g_ptr_array_add(names, g_strdup(name));
    g_ptr_array_sort(names, by_bytes);
    g_ptr_array_add(names, NULL);
    return (GStrv)g_ptr_array_free(names, false);
}

/* By descriptor, since a solution may nest folders past the longest path or make them unreadable. */
static void empty_at(int parent, const char *path)
{
    int fd = openat(parent, path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *folder = fd < 0 ? NULL : fdopendir(fd);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        const char *name = entry->d_name;
        if (g_str_equal(name, ".") || g_str_equal(name, "..") || unlinkat(fd, name, 0) == 0 ||
            errno != EISDIR)
            continue;
        fchmodat(fd, name, S_IRWXU, 0);
        empty_at(fd, name);
        unlinkat(fd, name, AT_REMOVEDIR);
    }
    closedir(folder);
}

void folder_empty(const char *path)
{
    empty_at(AT_FDCWD, path);
}

void folder_remove(const char *path)
{
    folder_empty(path);
    rmdir(path);
}
