#include <signal.h>

#include "harness/run/run.h"

void outcome_clear(Outcome *outcome)
{
    g_clear_pointer(&outcome->out, g_bytes_unref);
    g_clear_pointer(&outcome->err, g_bytes_unref);
    g_clear_pointer(&outcome->channel, g_bytes_unref);
}

static char *describe_signal(int number)
{
    static const char *const meanings[] = {
        [SIGSEGV] = "bad memory access",
        [SIGBUS] = "bad memory access",
        [SIGFPE] = "arithmetic error, such as division by zero",
        [SIGABRT] = "aborted",
        [SIGILL] = "illegal instruction, as when a function ends without returning its value",
        [SIGTRAP] = "trap, as when a function ends without returning its value",
        [SIGSYS] = "forbidden system call",
    };
    const char *meaning = (size_t)number < G_N_ELEMENTS(meanings) ? meanings[number] : NULL;
    const char *name = sigabbrev_np(number);
    if (!name)
        return g_strdup_printf("killed by signal %d", number);
    return g_strdup_printf("%s (SIG%s)", meaning ? meaning : "killed", name);
}

char *outcome_describe(const Outcome *outcome, Limits limits)
{
    switch (outcome->ending) {
    case END_EXITED:
        return g_strdup_printf("exited with status %d", outcome->code);
    case END_SIGNALLED:
        return describe_signal(outcome->code);
    case END_CPU_TIME:
        return g_strdup_printf("used more than %g s of CPU time", limits.seconds);
    case END_WALL_TIME:
        return g_strdup_printf("was still sleeping or waiting after the limit of %g s", limits.seconds);
    case END_MEMORY:
        return g_strdup_printf("used more than %zu MiB of memory", limits.memory_mib);
    case END_OUTPUT:
        return g_strdup_printf("wrote more than %zu MiB", limits.output_mib);
    case END_PROCESSES:
        return g_strdup_printf("started more than %d processes or %d threads", MAX_PROCESSES, MAX_THREADS);
    default:
        return g_strdup("was cancelled");
    }
}
