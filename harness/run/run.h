/* Starts a program under limits, measures it, and leaves nothing behind.
 *
 * A Runner owns one warden: a small process, contained once, that starts each job and outlives it. A Runner
 * serves one thread and one job at a time; only runner_cancel may come from another thread. */
#pragma once

#include "harness/base/fault.h"
#include "harness/base/limits.h"
#include "harness/run/linux/descendants.h"

/* How long a job may work and sleep: a second more than its CPU time. */
static inline double allowed_ms(Limits limits)
{
    return limits.seconds * 1e3 + 1000;
}

/* Waiting for a core is not a job's fault and is not counted, but it cannot go on for ever. */
enum { STARVATION_FACTOR = 30 };

/* Besides its standard streams, a job has a channel: a descriptor to report on, where prints cannot reach. */
enum { CHANNEL_FD = 3 };

typedef struct {
    char *const *argv; /* argv[0] is an absolute path */
    char *const *env;  /* NAME=VALUE, over a small fixed environment; may be NULL */
    /* Files and folders that it may read and execute, besides the system's. May be NULL. */
    char *const *readable;
    /* Its working folder, and the only place it may write. NULL gives a scratch folder that is cleared after;
     * but where the user allows paths, it then starts in the user's own, so that relative ones are found. */
    const char *folder;
    GBytes *input;   /* for a standard input that is IN_MEMORY; may be NULL */
    Limits limits;   /* the stack may take half of the memory */
    size_t file_mib; /* raises the limit on files, for compilers; the streams keep theirs */
    bool may_wait;   /* its time asleep is not limited, since the caller keeps count of that */
    int core;        /* the only one that it may use, counted from 1; or 0 */
} Job;

/* The descriptors that a job starts with; set all four. IN_MEMORY stands for a file that the runner makes: it
 * holds the job's `input`, or comes back in the Outcome. What goes into a pipe is not counted against the
 * output limit, so whoever reads one must limit it. */
typedef struct {
    int in, out, err, channel;
} Streams;
enum { IN_MEMORY = -2 };

typedef enum {
    END_EXITED,
    END_SIGNALLED,
    END_CPU_TIME,
    END_WALL_TIME,
    END_MEMORY,
    END_OUTPUT,
    END_PROCESSES, /* it started too many */
    END_CANCELLED,
} Ending;

typedef struct {
    Ending ending;
    int code; /* the exit status or the signal */
    double cpu_ms, wall_ms;
    gint64 ended_at; /* by the monotonic clock */
    long memory_kib;
    GBytes *out, *err, *channel; /* each followed by a NUL; empty unless the stream was IN_MEMORY */
} Outcome;

void outcome_clear(Outcome *outcome);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Outcome, outcome_clear)

static inline bool outcome_ok(const Outcome *outcome)
{
    return outcome->ending == END_EXITED && outcome->code == 0;
}

/* How it ended, in words: "exited with status 1", "bad memory access (SIGSEGV)". Free the result. */
char *outcome_describe(const Outcome *outcome, Limits limits);

typedef struct Runner Runner;

/* A contained runner keeps jobs from writing outside their folder, from the network, and from reading what
 * is not theirs; `hidden` (may be NULL) lists folders that stay unreadable even inside a system folder.
 * An uncontained one only limits and cleans up, and passes on the judge's environment. */
Runner *runner_new(char *const *hidden, GError **error);
Runner *runner_new_uncontained(GError **error);
void runner_free(Runner *runner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Runner, runner_free)

/* Starts a job on copies of the descriptors. The caller closes its own, and should do so at once with the
 * job's end of a pipe, or the other end never sees the job stop. After true it must call runner_wait. */
bool runner_start(Runner *runner, const Job *job, Streams streams, GError **error);

/* Waits for the job's end, and fills an outcome for the caller to clear. False only for a fault of the judge,
 * such as a program that cannot be started. */
bool runner_wait(Runner *runner, Outcome *outcome, GError **error);

/* Both of those, with every stream IN_MEMORY. */
bool runner_run(Runner *runner, const Job *job, Outcome *outcome, GError **error);

/* Ends the job that is running, if any, with END_CANCELLED. */
void runner_cancel(Runner *runner);

/* A second runner like this one, for a job that runs beside its own. It is made on first use, and stays the
 * first one's. */
Runner *runner_partner(Runner *runner, GError **error);

/* A descriptor that becomes readable when runner_wait would return at once. */
int runner_end_signal(const Runner *runner);

/* What the job that is running is doing now. */
Activity runner_activity(const Runner *runner);

/* Whether the job that is running has left nothing in its scratch folder so far. */
bool runner_scratch_is_clear(const Runner *runner);

/* Baekjoon starts programs in the root folder, so files written for it open ./dev/stdin. */
bool link_devices(const char *folder);

/* The layers of containment that work on this machine, as {"landlock": true, ...}. */
json_t *containment_layers(GError **error);
