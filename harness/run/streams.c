#include "harness/run/streams.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fill(int stream, GBytes *input)
{
    size_t length = 0;
    const char *bytes = input ? g_bytes_get_data(input, &length) : NULL;
    for (size_t done = 0; done < length;) {
        ssize_t written = pwrite(stream, bytes + done, length - done, (off_t)done);
        if (written < 0)
            return false;
        done += (size_t)written;
    }
    return fcntl(stream, F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK) == 0;
}

bool streams_open(int streams[STREAMS], GBytes *input)
{
    bool opened = true;
    for (int i = 0; i < STREAMS; i++) {
        streams[i] = opened ? memfd_create("stream", MFD_CLOEXEC | MFD_ALLOW_SEALING) : -1;
        opened = streams[i] >= 0 &&
                 (i == STDIN_FILENO ? fill(streams[i], input) : fcntl(streams[i], F_SETFL, O_APPEND) == 0);
    }
    if (!opened)
        streams_close(streams);
    return opened;
}

bool streams_open_pipes(int streams[STREAMS], int *to, int *from)
{
    int in[2] = {-1, -1}, out[2] = {-1, -1};
    bool piped = pipe2(in, O_CLOEXEC) == 0 && pipe2(out, O_CLOEXEC) == 0;
    streams[STDIN_FILENO] = in[0];
    streams[STDOUT_FILENO] = open("/dev/null", O_WRONLY | O_CLOEXEC);
    streams[STDERR_FILENO] = open("/dev/null", O_WRONLY | O_CLOEXEC);
    streams[CHANNEL_FD] = out[1];
    *to = in[1];
    *from = out[0];
    if (piped && streams[STDOUT_FILENO] >= 0 && streams[STDERR_FILENO] >= 0)
        return true;
    streams_close(streams);
    streams_close((int[STREAMS]){*to, *from, -1, -1});
    return false;
}

GBytes *stream_bytes(int stream, size_t most)
{
    struct stat status;
    size_t size = stream >= 0 && fstat(stream, &status) == 0 ? MIN((size_t)status.st_size, most) : 0,
           done = 0;
    char *bytes = g_malloc(size + 1);
    for (ssize_t got; done < size && (got = pread(stream, bytes + done, size - done, (off_t)done)) > 0;)
        done += (size_t)got;
    bytes[done] = '\0';
    return g_bytes_new_take(bytes, done);
}

void streams_close(int streams[STREAMS])
{
    for (int i = 0; i < STREAMS; i++) {
        if (streams[i] >= 0)
            close(streams[i]);
        streams[i] = -1;
    }
}
