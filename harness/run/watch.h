/* The warden's watch over one job, from its start until none of its processes is left. */
#pragma once

#include "harness/run/warden.h"

typedef struct {
    pid_t pid; /* of the job's first process, and of its group */
    gint64 started;
    Limits limits;
    const int *streams;
    bool in_namespace; /* the warden is the first process of a pid namespace of its own */
} RunningJob;

/* Blocks every signal, since only the closing of its socket may end a warden: it must clean up first. */
void watch_take_signals(void);

/* The outcome, without its streams. Anything that arrives on WARDEN_SOCKET, or its closing, cancels the job.
 */
Outcome watch_job(const RunningJob *job);
