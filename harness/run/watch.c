#include "harness/run/watch.h"

#include <poll.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness/run/linux/census.h"

enum {
    TICK_MS = 10,
    SLEEP_ALLOWANCE_MS = 1000,
    /* Waiting for a core is not a job's fault and is not counted, but it cannot go on for ever. */
    STARVATION_FACTOR = 30,
};

typedef struct {
    Outcome outcome;
    bool over;        /* the ending is known */
    double reaped_ms; /* CPU time of the processes that have ended */
    double asleep_ms, sampled_at;
} Tally;

static double milliseconds(struct timeval time)
{
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

static double elapsed_ms(const Watch *watch)
{
    return (double)(g_get_monotonic_time() - watch->started) / 1e3;
}

static void end_with(Tally *tally, Ending ending)
{
    if (!tally->over)
        tally->outcome.ending = ending;
    tally->over = true;
}

/* Collects the processes that have ended. True while any is left. */
static bool reap(const Watch *watch, Tally *tally)
{
    struct signalfd_siginfo signal;
    while (read(watch->child_signals, &signal, sizeof signal) > 0)
        continue;
    struct rusage usage;
    int status;
    pid_t pid;
    while ((pid = wait4(-1, &status, WNOHANG | __WALL, &usage)) > 0) {
        tally->reaped_ms += milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime);
        tally->outcome.memory_kib = MAX(tally->outcome.memory_kib, usage.ru_maxrss);
        if (pid == watch->pid) {
            /* A job closes its pipes before it is reaped, so a cancellation can come after its own end. */
            if (tally->outcome.ending == END_CANCELLED && (WIFEXITED(status) || WTERMSIG(status) != SIGKILL))
                tally->over = false;
            tally->outcome.wall_ms = elapsed_ms(watch);
            tally->outcome.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
            end_with(tally, WIFEXITED(status) ? END_EXITED : END_SIGNALLED);
        }
    }
    return pid == 0;
}

static size_t written(int stream)
{
    struct stat status;
    return fstat(stream, &status) == 0 ? (size_t)status.st_size : 0;
}

static bool flooded(const Watch *watch)
{
    size_t most = watch->limits.output_mib << 20;
    const int *streams = watch->streams;
    return most && (written(streams[STDOUT_FILENO]) + written(streams[STDERR_FILENO]) > most ||
                    written(streams[CHANNEL_FD]) > most);
}

/* The limits that hold whether the job is running or has ended. */
static bool broke_limit(const Watch *watch, const Outcome *outcome, Ending *ending)
{
    if (watch->limits.memory_mib && (size_t)outcome->memory_kib > watch->limits.memory_mib << 10)
        *ending = END_MEMORY;
    else if (flooded(watch) || (outcome->ending == END_SIGNALLED && outcome->code == SIGXFSZ))
        *ending = END_OUTPUT;
    else if (outcome->cpu_ms > watch->limits.seconds * 1e3)
        *ending = END_CPU_TIME;
    else
        return false;
    return true;
}

static void sample(const Watch *watch, Tally *tally)
{
    Census census = watch->limits.memory_mib ? census_take() : (Census){0};
    Outcome *outcome = &tally->outcome;
    double now = elapsed_ms(watch), allowed = watch->limits.seconds * 1e3 + SLEEP_ALLOWANCE_MS;
    if (!census.busy)
        tally->asleep_ms += now - tally->sampled_at;
    tally->sampled_at = now;
    outcome->cpu_ms = MAX(outcome->cpu_ms, tally->reaped_ms + census.cpu_ms);
    outcome->memory_kib = MAX(outcome->memory_kib, census.memory_kib);

    Ending ending;
    if (census.processes > MAX_PROCESSES || census.threads > MAX_THREADS)
        end_with(tally, END_PROCESSES);
    else if (broke_limit(watch, outcome, &ending))
        end_with(tally, ending);
    else if (outcome->cpu_ms + tally->asleep_ms > allowed || now > allowed * STARVATION_FACTOR)
        end_with(tally, END_WALL_TIME);
}

static void kill_all(const Watch *watch)
{
    if (watch->in_namespace) {
        kill(-1, SIGKILL);
    } else {
        kill(-watch->pid, SIGKILL);
        census_kill_children(); /* those that left the group */
    }
}

Outcome watch_job(const Watch *watch)
{
    Tally tally = {0};
    struct pollfd events[] = {{watch->child_signals, POLLIN}, {WARDEN_SOCKET, POLLIN}};
    /* Unwatched jobs are being timed, and are disturbed as little as can be. */
    int tick = watch->limits.memory_mib ? TICK_MS : 25 * TICK_MS;
    while (!tally.over) {
        poll(events, 2, tick);
        reap(watch, &tally);
        if (events[1].revents)
            end_with(&tally, END_CANCELLED);
        if (!tally.over && elapsed_ms(watch) - tally.sampled_at >= tick)
            sample(watch, &tally);
    }
    while (reap(watch, &tally)) {
        kill_all(watch);
        poll(events, 1, TICK_MS);
    }

    Outcome *outcome = &tally.outcome;
    outcome->cpu_ms = MAX(outcome->cpu_ms, tally.reaped_ms);
    if (outcome->ending == END_EXITED || outcome->ending == END_SIGNALLED)
        broke_limit(watch, outcome, &outcome->ending);
    return *outcome;
}
