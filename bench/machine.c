#include "bench/machine.h"

#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

#include "harness/base/linux.h"
#include "harness/base/text.h"
#include "harness/puzzles/puzzles.h"

#ifdef __clang__
#define COMPILER __VERSION__
#else
#define COMPILER "gcc " __VERSION__
#endif

/* Arm's /proc/cpuinfo gives no name. */
static json_t *processor_name(const char *architecture)
{
    g_autofree char *info = NULL;
    g_file_get_contents("/proc/cpuinfo", &info, NULL, NULL);
    g_auto(GStrv) parts =
        g_regex_split_simple("^model name\\s*: (.*)$", info ? info : "", G_REGEX_MULTILINE, 0);
    return text_json(g_strv_length(parts) > 1 ? parts[1] : architecture);
}

size_t machine_memory_mib(void)
{
    return (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE) >> 20;
}

static double clock_ms(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* It tries, for longer than any scheduler's turn. The load average would not do: it lags by a minute, and in
 * a container it is the host's. */
bool machine_is_busy(void)
{
    enum { SPIN_MS = 15, WAIT_MS = 3 };
    double wall = clock_ms(CLOCK_MONOTONIC), cpu = clock_ms(CLOCK_THREAD_CPUTIME_ID);
    for (double ran = 0; ran < SPIN_MS;) {
        ran = clock_ms(CLOCK_THREAD_CPUTIME_ID) - cpu;
        if (clock_ms(CLOCK_MONOTONIC) - wall - ran > WAIT_MS)
            return true;
    }
    return false;
}

json_t *machine_json(void)
{
    struct utsname system = {0};
    uname(&system);
    g_autofree char *kernel = g_strjoin(" ", system.sysname, system.release, system.machine, NULL);
    json_int_t memory_mib = (json_int_t)machine_memory_mib();
    return json_pack("{so si sI ss so ss ss}", "cpu", processor_name(system.machine), "cores", cores(),
                     "memory_mib", memory_mib, "simd", puzzles_simd(), "system", text_json(kernel),
                     "compiler", COMPILER, "gridjudge", GRIDJUDGE_VERSION);
}
