#include "harness/run/linux/descendants.h"

#include <glib.h>
#include <signal.h>
#include <unistd.h>

#include "harness/base/files.h"

/* Fields of a stat file, counted from the one after the name. */
enum { STATE = 0, PARENT = 1, USER_TIME = 11, CHILDREN_SYSTEM_TIME = 14, RESIDENT_PAGES = 21 };

/* The words of a file under /proc, after the name in brackets if there is one. None if the task is gone. */
static GStrv words_of(const char *folder, const char *file)
{
    g_autofree char *path = g_build_filename(folder, file, NULL), *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL))
        return g_new0(char *, 1);
    char *name_end = strrchr(text, ')');
    return g_strsplit(g_strstrip(name_end ? name_end + 1 : text), " ", -1);
}

/* NULL where the kernel lists each thread's children. Elsewhere this reads every process, and gives a
 * GStrvBuilder of children for each parent's id. */
static GHashTable *scan_for_children(void)
{
    static bool listed;
    g_autofree char *text = NULL;
    listed = listed || g_file_get_contents("/proc/thread-self/children", &text, NULL, NULL);
    if (listed)
        return NULL;
    GHashTable *children =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_strv_builder_unref);
    g_auto(GStrv) names = folder_list("/proc");
    EACH_WORD (pid, names) {
        g_autofree char *process = g_build_filename("/proc", pid, NULL);
        g_auto(GStrv) fields = g_ascii_isdigit(*pid) ? words_of(process, "stat") : NULL;
        if (!fields || g_strv_length(fields) <= PARENT)
            continue;
        if (!g_hash_table_contains(children, fields[PARENT]))
            g_hash_table_insert(children, g_strdup(fields[PARENT]), g_strv_builder_new());
        g_strv_builder_add(g_hash_table_lookup(children, fields[PARENT]), pid);
    }
    return children;
}

/* Each thread lists the children that it started. A scan gives them all to the first. */
static GStrv children_of(const char *thread, GHashTable *scanned)
{
    if (!scanned)
        return words_of(thread, "children");
    GStrvBuilder *children = g_hash_table_lookup(scanned, strrchr(thread, '/') + 1);
    return children ? g_strv_builder_end(children) : g_new0(char *, 1);
}

static bool past_limits(const Usage *usage)
{
    return usage->processes > MAX_PROCESSES || usage->threads > MAX_THREADS;
}

static void count_process(Usage *usage, const char *pid, GHashTable *scanned);

static void count_threads(Usage *usage, const char *pid, bool is_job, GHashTable *scanned)
{
    g_autofree char *tasks = g_build_filename("/proc", pid, "task", NULL);
    g_auto(GStrv) threads = folder_list(tasks);
    usage->threads += (int)g_strv_length(threads);
    for (char **id = threads; *id && !past_limits(usage); id++) {
        g_autofree char *thread = g_build_filename(tasks, *id, NULL);
        if (is_job && !usage->busy) {
            g_auto(GStrv) fields = words_of(thread, "stat");
            usage->busy = fields[STATE] && strchr("RD", *fields[STATE]);
        }
        g_auto(GStrv) children = children_of(thread, scanned);
        for (char **child = children; *child && !past_limits(usage); child++)
            count_process(usage, *child, scanned);
    }
}

static void count_process(Usage *usage, const char *pid, GHashTable *scanned)
{
    g_autofree char *process = g_build_filename("/proc", pid, NULL);
    g_auto(GStrv) fields = words_of(process, "stat");
    usage->processes++;
    if (g_strv_length(fields) <= RESIDENT_PAGES)
        return;
    for (int field = USER_TIME; field <= CHILDREN_SYSTEM_TIME; field++)
        usage->cpu_ms += g_ascii_strtod(fields[field], NULL) * 1000 / (double)sysconf(_SC_CLK_TCK);
    usage->memory_kib += g_ascii_strtoll(fields[RESIDENT_PAGES], NULL, 10) * (sysconf(_SC_PAGESIZE) / 1024);
    count_threads(usage, pid, true, scanned);
}

Usage descendants_usage(void)
{
    Usage usage = {0};
    g_autoptr(GHashTable) scanned = scan_for_children();
    count_threads(&usage, "self", false, scanned);
    return usage;
}

void descendants_kill_children(void)
{
    g_autoptr(GHashTable) scanned = scan_for_children();
    g_autofree char *thread = realpath("/proc/thread-self", NULL);
    g_auto(GStrv) children = thread ? children_of(thread, scanned) : NULL;
    EACH_WORD (child, children)
        kill((pid_t)g_ascii_strtoll(child, NULL, 10), SIGKILL);
}
