/* Files in memory, for a job's input and outputs: a job never waits for the judge to read, a flood is stopped
 * by the limit on file size, and /dev/stdin opens even where the case's own file may not. */
#pragma once

#include <glib.h>

/* Both give a descriptor for the caller to close, or -1 and errno. `content` may be NULL. */
int memory_file_for_input(GBytes *content);
int memory_file_for_output(void);

/* The file's first `most` bytes, followed by a NUL that is not counted; none for -1. Unref the result. */
GBytes *memory_file_read(int file, size_t most);
