/* What a process's descendants are doing now, read from /proc. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

enum { MAX_PROCESSES = 128, MAX_THREADS = 1024 };

typedef struct {
    int processes, threads; /* counting stops just past either limit */
    long memory_kib;
    double cpu_ms;
    bool busy; /* some thread is running, or waiting for a core or a disk */
} Usage;

/* Of the caller's. */
Usage descendants_usage(void);

typedef enum {
    BUSY,
    WAITING,  /* to read or write */
    SLEEPING, /* in any other way, as for a timer */
} Activity;

/* Of another process's, less the first `passed_over` generations of them. Where the kernel does not say why
 * one sleeps, it is taken to be WAITING. */
Activity descendants_activity(pid_t ancestor, int passed_over);

/* Sends SIGKILL to the caller's children. Theirs become the caller's in turn, if it is a subreaper. */
void descendants_kill_children(void);
