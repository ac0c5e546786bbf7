/* The warden's watch over one job, from its start until none of its processes is left. */
#pragma once

#include "harness/run/warden.h"

typedef struct {
    pid_t pid; /* of the job's first process, and of its group */
    gint64 started;
    Limits limits;
    const int *streams;
    int child_signals; /* a signalfd for SIGCHLD */
    bool in_namespace; /* the warden is the first process of a pid namespace of its own */
} Watch;

/* Anything that arrives on WARDEN_SOCKET, or its closing, cancels the job. */
Outcome watch_job(const Watch *watch);
