#include "harness/run/linux/descendants.h"

#include <glib.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/syscall.h>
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
    static atomic_bool listed;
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

/* Whether a thread is in a call that waits for a stream. */
static bool is_waiting(const char *thread)
{
    g_auto(GStrv) call = words_of(thread, "syscall"); /* its number, then its arguments */
    if (g_strv_length(call) < 5)
        return !*call;
    switch (g_ascii_strtoll(call[0], NULL, 10)) {
    case SYS_read:
    case SYS_readv:
    case SYS_write:
    case SYS_writev:
        return true;
#ifdef SYS_poll
    case SYS_poll:
        return !g_str_equal(call[2], "0x0"); /* the number of streams */
    case SYS_epoll_wait:
        return true;
    case SYS_select:
#endif
    case SYS_pselect6:
        return !g_str_equal(call[1], "0x0");
    case SYS_ppoll: /* Ruby and Go sleep in these two, but then with a time-out */
        return g_str_equal(call[3], "0x0");
    case SYS_epoll_pwait:
        return g_str_has_suffix(call[4], "ffffffff");
    default:
        return false;
    }
}

typedef struct {
    Usage usage;
    GHashTable *scanned;
    bool asks_why, waiting; /* whether to find out if some thread is waiting; the answer */
} Walk;

static void count_process(Walk *walk, const char *pid, int depth);

/* A job starts at a depth of 1. */
static void count_threads(Walk *walk, const char *pid, int depth)
{
    Usage *usage = &walk->usage;
    g_autofree char *tasks = g_build_filename("/proc", pid, "task", NULL);
    g_auto(GStrv) threads = folder_list(tasks);
    usage->threads += (int)g_strv_length(threads);
    for (char **id = threads; *id && !past_limits(usage); id++) {
        g_autofree char *thread = g_build_filename(tasks, *id, NULL);
        if (depth > 0 && !usage->busy) {
            g_auto(GStrv) fields = words_of(thread, "stat");
            usage->busy = fields[STATE] && strchr("RD", *fields[STATE]);
            walk->waiting = walk->waiting || (walk->asks_why && !usage->busy && is_waiting(thread));
        }
        g_auto(GStrv) children = children_of(thread, walk->scanned);
        for (char **child = children; *child && !past_limits(usage); child++)
            count_process(walk, *child, depth + 1);
    }
}

static void count_process(Walk *walk, const char *pid, int depth)
{
    Usage *usage = &walk->usage;
    g_autofree char *process = g_build_filename("/proc", pid, NULL);
    g_auto(GStrv) fields = words_of(process, "stat");
    usage->processes++;
    if (g_strv_length(fields) <= RESIDENT_PAGES)
        return;
    for (int field = USER_TIME; field <= CHILDREN_SYSTEM_TIME; field++)
        usage->cpu_ms += g_ascii_strtod(fields[field], NULL) * 1000 / (double)sysconf(_SC_CLK_TCK);
    usage->memory_kib += g_ascii_strtoll(fields[RESIDENT_PAGES], NULL, 10) * (sysconf(_SC_PAGESIZE) / 1024);
    count_threads(walk, pid, depth);
}

Usage descendants_usage(void)
{
    g_autoptr(GHashTable) scanned = scan_for_children();
    Walk walk = {.scanned = scanned};
    count_threads(&walk, "self", 0);
    return walk.usage;
}

Activity descendants_activity(pid_t ancestor, int passed_over)
{
    g_autoptr(GHashTable) scanned = scan_for_children();
    g_autofree char *pid = g_strdup_printf("%d", ancestor);
    Walk walk = {.scanned = scanned, .asks_why = true};
    count_threads(&walk, pid, -passed_over);
    return walk.usage.busy ? BUSY : walk.waiting ? WAITING : SLEEPING;
}

void descendants_kill_children(void)
{
    g_autoptr(GHashTable) scanned = scan_for_children();
    g_autofree char *thread = realpath("/proc/thread-self", NULL);
    g_auto(GStrv) children = thread ? children_of(thread, scanned) : NULL;
    EACH_WORD (child, children)
        kill((pid_t)g_ascii_strtoll(child, NULL, 10), SIGKILL);
}
