/* What the caller's descendants are doing now, read from /proc. */
#pragma once

#include <stdbool.h>

enum { MAX_PROCESSES = 128, MAX_THREADS = 1024 };

typedef struct {
    int processes, threads; /* counting stops just past either limit */
    long memory_kib;
    double cpu_ms;
    bool busy; /* some thread is running, or waiting for a core or a disk */
} Usage;

Usage descendants_usage(void);

/* Sends SIGKILL to the caller's children. Theirs become the caller's in turn, if it is a subreaper. */
void descendants_kill_children(void);
