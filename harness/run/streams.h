/* A job's input and outputs. They are files in memory: a job never waits for the judge to read, a flood is
 * stopped by the limit on file size, and /dev/stdin opens even where the case's own file may not. */
#pragma once

#include "harness/run/warden.h"

/* Both return false and errno, with nothing left open. */
bool streams_open(int streams[STREAMS], GBytes *input);
bool streams_open_pipes(int streams[STREAMS], int *to, int *from);

/* The first `most` bytes that were written to a stream; none for a pipe or -1. */
GBytes *stream_bytes(int stream, size_t most);

void streams_close(int streams[STREAMS]);
