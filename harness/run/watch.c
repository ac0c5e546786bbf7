#include "harness/run/watch.h"

#include <math.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TICK_MS = 10 };

typedef struct {
    const JobRequest *job;
    pid_t pid; /* of the job's first process, and of its group */
    gint64 started;
    Outcome outcome;
    bool ended;       /* the ending is known */
    double reaped_ms; /* CPU time of the processes that have ended */
    double asleep_ms, sampled_at;
} Watch;

static double milliseconds(struct timeval time)
{
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

static double elapsed_ms(const Watch *watch)
{
    return (double)(g_get_monotonic_time() - watch->started) / 1e3;
}

static void end_with(Watch *watch, Ending ending)
{
    if (!watch->ended)
        watch->outcome.ending = ending;
    watch->ended = true;
}

/* Collects the processes that have ended. True while any is left. */
static bool reap(Watch *watch)
{
    struct rusage usage;
    int status;
    pid_t pid;
    while ((pid = wait4(-1, &status, WNOHANG | __WALL, &usage)) > 0) {
        watch->reaped_ms += milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime);
        watch->outcome.memory_kib = MAX(watch->outcome.memory_kib, usage.ru_maxrss);
        if (pid == watch->pid) {
            /* A job closes its pipes before it is reaped, so a cancellation can come after its own end. */
            if (watch->outcome.ending == END_CANCELLED && (WIFEXITED(status) || WTERMSIG(status) != SIGKILL))
                watch->ended = false;
            watch->outcome.wall_ms = elapsed_ms(watch);
            watch->outcome.ended_at = g_get_monotonic_time();
            watch->outcome.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
            end_with(watch, WIFEXITED(status) ? END_EXITED : END_SIGNALLED);
        }
    }
    return pid == 0;
}

static size_t written(int stream)
{
    struct stat status;
    return fstat(stream, &status) == 0 ? (size_t)status.st_size : 0;
}

static bool wrote_too_much(const JobRequest *job)
{
    size_t most = job->limits.output_mib << 20;
    const int *streams = job->streams;
    return most && (written(streams[STDOUT_FILENO]) + written(streams[STDERR_FILENO]) > most ||
                    written(streams[CHANNEL_FD]) > most);
}

/* The limits that hold whether the job is running or has ended. */
static bool broke_limit(const JobRequest *job, const Outcome *outcome, Ending *ending)
{
    if (job->limits.memory_mib && (size_t)outcome->memory_kib > job->limits.memory_mib << 10)
        *ending = END_MEMORY;
    else if (wrote_too_much(job) || (outcome->ending == END_SIGNALLED && outcome->code == SIGXFSZ))
        *ending = END_OUTPUT;
    else if (outcome->cpu_ms > job->limits.seconds * 1e3)
        *ending = END_CPU_TIME;
    else
        return false;
    return true;
}

static void sample(Watch *watch)
{
    const JobRequest *job = watch->job;
    Usage live = job->limits.memory_mib ? descendants_usage() : (Usage){0};
    Outcome *outcome = &watch->outcome;
    double now = elapsed_ms(watch), allowed = allowed_ms(job->limits);
    if (!live.busy)
        watch->asleep_ms += now - watch->sampled_at;
    watch->sampled_at = now;
    outcome->cpu_ms = MAX(outcome->cpu_ms, watch->reaped_ms + live.cpu_ms);
    outcome->memory_kib = MAX(outcome->memory_kib, live.memory_kib);

    Ending ending;
    if (live.processes > MAX_PROCESSES || live.threads > MAX_THREADS)
        end_with(watch, END_PROCESSES);
    else if (broke_limit(job, outcome, &ending))
        end_with(watch, ending);
    else if (!job->may_wait &&
             (outcome->cpu_ms + watch->asleep_ms > allowed || now > allowed * STARVATION_FACTOR))
        end_with(watch, END_WALL_TIME);
}

static void on_child_end(G_GNUC_UNUSED int number)
{
    /* It need only be caught, to cut sleep_until_event short. */
}

void watch_take_signals(void)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = on_child_end}, NULL);
}

/* Until a child ends, `ms` (under a second) pass, or `socket` (may be -1) is readable. True for the last. */
static bool sleep_until_event(int socket, int ms)
{
    sigset_t blocked;
    sigfillset(&blocked);
    sigdelset(&blocked, SIGCHLD);
    struct pollfd event = {.fd = socket, .events = POLLIN};
    return ppoll(&event, 1, &(struct timespec){.tv_nsec = ms * 1000000L}, &blocked) > 0;
}

Outcome watch_job(const JobRequest *job, pid_t pid, gint64 started, bool in_namespace)
{
    Watch watch = {.job = job, .pid = pid, .started = started};
    /* A job with no limit on memory is being timed, and is disturbed as little as can be. */
    int tick = job->limits.memory_mib ? TICK_MS : 25 * TICK_MS;
    while (!watch.ended) {
        bool cancelled = sleep_until_event(WARDEN_SOCKET, tick);
        reap(&watch);
        if (cancelled)
            end_with(&watch, END_CANCELLED);
        if (!watch.ended && elapsed_ms(&watch) - watch.sampled_at >= tick)
            sample(&watch);
    }
    while (reap(&watch)) {
        kill(in_namespace ? -1 : -pid, SIGKILL);
        if (!in_namespace)
            descendants_kill_children(); /* those that left the group */
        sleep_until_event(-1, TICK_MS);
    }

    Outcome *outcome = &watch.outcome;
    /* In whole microseconds, so that a saved result holds the very number. */
    outcome->cpu_ms = round(MAX(outcome->cpu_ms, watch.reaped_ms) * 1e3) / 1e3;
    if (outcome->ending == END_EXITED || outcome->ending == END_SIGNALLED)
        broke_limit(job, outcome, &outcome->ending);
    return *outcome;
}
