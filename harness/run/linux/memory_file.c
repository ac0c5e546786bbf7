#include "harness/run/linux/memory_file.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static int create(const char *bytes, size_t length, int command, int flags)
{
    int file = memfd_create("stream", MFD_CLOEXEC | MFD_ALLOW_SEALING);
    if (file < 0)
        return -1;
    size_t done = 0;
    for (ssize_t put; done < length && (put = pwrite(file, bytes + done, length - done, (off_t)done)) > 0;)
        done += (size_t)put;
    if (done == length && fcntl(file, command, flags) == 0)
        return file;
    close(file);
    return -1;
}

int memory_file_for_input(GBytes *content)
{
    size_t length = 0;
    const char *bytes = content ? g_bytes_get_data(content, &length) : NULL;
    return create(bytes, length, F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK);
}

int memory_file_for_output(void)
{
    return create(NULL, 0, F_SETFL, O_APPEND);
}

GBytes *memory_file_read(int file, size_t most)
{
    struct stat status;
    size_t size = file >= 0 && fstat(file, &status) == 0 ? MIN((size_t)status.st_size, most) : 0, done = 0;
    char *bytes = g_malloc(size + 1);
    for (ssize_t got; done < size && (got = pread(file, bytes + done, size - done, (off_t)done)) > 0;)
        done += (size_t)got;
    bytes[done] = '\0';
    return g_bytes_new_take(bytes, done);
}
