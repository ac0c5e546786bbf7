/* Starts a program under limits, measures it, and leaves nothing behind.
 *
 * A Runner owns one warden: a small process, contained once, that starts each job and outlives it. A Runner
 * serves one thread and one job at a time; only runner_cancel may come from another thread. */
#pragma once

#include "harness/base/fault.h"
#include "harness/base/limits.h"

/* Besides its standard streams, a job may write to this descriptor, where prints cannot reach. */
enum { CHANNEL_FD = 3 };

typedef struct {
    char *const *argv; /* argv[0] is an absolute path */
    char *const *env;  /* NAME=VALUE, over a small fixed environment; may be NULL */
    /* Files and folders that it may read and execute, besides the system's. May be NULL. */
    char *const *readable;
    /* Its working folder, and the only place it may write. NULL gives a scratch folder that is cleared after;
     * but where the user allows paths, it then starts in the user's own, so that relative ones are found. */
    const char *folder;
    GBytes *input;   /* may be NULL */
    Limits limits;   /* the stack may take half of the memory */
    size_t file_mib; /* raises the limit on files, for compilers; the streams keep theirs */
} Job;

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
    long memory_kib;
    GBytes *out, *err, *channel; /* never NULL after a job ran, and each followed by a NUL */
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
 * An open one only limits and cleans up, and passes on the judge's environment. */
Runner *runner_new(char *const *hidden, GError **error);
Runner *runner_new_open(GError **error);
void runner_free(Runner *runner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Runner, runner_free)

/* Runs the job to its end. False only for a fault of the judge, such as a program that cannot be started. */
bool runner_run(Runner *runner, const Job *job, Outcome *outcome, GError **error);

/* Starts a job to talk to: its input is a pipe from `*to`, its channel a pipe into `*from`, and its prints
 * are dropped. The caller closes both, and must call runner_wait, after runner_cancel if need be. */
bool runner_start(Runner *runner, const Job *job, int *to, int *from, GError **error);
bool runner_wait(Runner *runner, Outcome *outcome, GError **error);

/* Ends the job that is running, if any, with END_CANCELLED. */
void runner_cancel(Runner *runner);

/* Baekjoon starts programs in the root folder, so files written for it open ./dev/stdin. */
bool link_devices(const char *folder);

/* The layers of containment that work on this machine, as {"landlock": true, ...}. */
json_t *containment_layers(GError **error);
