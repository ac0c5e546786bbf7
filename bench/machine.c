#include "bench/machine.h"

#include <sys/utsname.h>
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
