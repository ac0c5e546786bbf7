/* The warden's watch over one job, from its start until none of its processes is left. */
#pragma once

#include "harness/run/warden.h"

/* Blocks every signal, since only the closing of its socket may end a warden: it must clean up first. */
void watch_take_signals(void);

/* The outcome, without its streams, of the job that was forked as `pid` at the monotonic time `started`.
 * Anything that arrives on WARDEN_SOCKET, or its closing, cancels it. `in_namespace` says that the warden is
 * the first process of a pid namespace of its own. */
Outcome watch_job(const JobRequest *job, pid_t pid, gint64 started, bool in_namespace);
