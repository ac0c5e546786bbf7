#include "harness/run/ulimits.h"

#include <sys/resource.h>

enum { KILLED_IN_A_SHELL = 128 };

static rlim_t hard_limit(int resource)
{
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 ? limit.rlim_max : RLIM_INFINITY;
}

static rlim_t stack_bytes(Limits limits)
{
    return limits.memory_mib << 19;
}

void ulimits_lift(void)
{
    static const int resources[] = {RLIMIT_CPU, RLIMIT_STACK, RLIMIT_FSIZE,
                                    RLIMIT_AS,  RLIMIT_DATA,  RLIMIT_NPROC};
    struct rlimit limit;
    for (size_t i = 0; i < G_N_ELEMENTS(resources); i++)
        if (getrlimit(resources[i], &limit) == 0)
            setrlimit(resources[i], &(struct rlimit){.rlim_cur = limit.rlim_cur, .rlim_max = RLIM_INFINITY});
}

static void set_limit(int resource, rlim_t value)
{
    value = MIN(value, hard_limit(resource));
    setrlimit(resource, &(struct rlimit){.rlim_cur = value, .rlim_max = value});
}

void ulimits_apply(Limits limits, size_t file_mib)
{
    set_limit(RLIMIT_CORE, 1); /* unlike 0, this also stops a dump that would be piped to a crash reporter */
    set_limit(RLIMIT_CPU, (rlim_t)limits.seconds + 2); /* behind the watch, which is finer */
    set_limit(RLIMIT_AS, RLIM_INFINITY);
    set_limit(RLIMIT_DATA, RLIM_INFINITY);
    set_limit(RLIMIT_NPROC, RLIM_INFINITY);
    if (limits.memory_mib)
        set_limit(RLIMIT_STACK, stack_bytes(limits));
    if (limits.output_mib) /* one byte more, so that a stream shows it went past */
        set_limit(RLIMIT_FSIZE, (MAX(limits.output_mib, file_mib) << 20) + 1);
}

static bool ended_by_signal(const Outcome *outcome)
{
    return outcome->ending == END_SIGNALLED ||
           (outcome->ending == END_EXITED && outcome->code > KILLED_IN_A_SHELL);
}

bool ulimits_check(const Outcome *outcome, Limits limits, GError **error)
{
    double seconds = (double)hard_limit(RLIMIT_CPU);
    /* The kernel counts in ticks, so its sum may be a little ahead. */
    if (!ended_by_signal(outcome) || seconds > limits.seconds || outcome->cpu_ms < seconds * 800)
        return true;
    return fault_judge(
        error,
        "ulimit -t stopped a program after %g s, though it may take %g s; run gridjudge from a "
        "shell without that limit",
        seconds, limits.seconds);
}

static char *note_on(int resource, const char *option, rlim_t unit, const char *what)
{
    return g_strdup_printf("this may not be its fault: ulimit %s leaves it only %ju %s. Run gridjudge "
                           "from a shell without that limit",
                           option, (uintmax_t)(hard_limit(resource) / unit), what);
}

char *ulimits_note(const Outcome *outcome, Limits limits)
{
    if (hard_limit(RLIMIT_STACK) < stack_bytes(limits) && ended_by_signal(outcome))
        return note_on(RLIMIT_STACK, "-s", 1024, "KiB of stack");
    if (hard_limit(RLIMIT_FSIZE) < limits.output_mib << 20)
        return note_on(RLIMIT_FSIZE, "-f", 1024, "KiB of output");
    if (hard_limit(RLIMIT_AS) != RLIM_INFINITY)
        return note_on(RLIMIT_AS, "-v", 1024, "KiB of address space");
    if (hard_limit(RLIMIT_DATA) != RLIM_INFINITY)
        return note_on(RLIMIT_DATA, "-d", 1024, "KiB of data");
    return hard_limit(RLIMIT_NPROC) < MAX_THREADS ? note_on(RLIMIT_NPROC, "-u", 1, "processes and threads")
                                                  : NULL;
}
