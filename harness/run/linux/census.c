#include "harness/run/linux/census.h"

#include <glib.h>
#include <signal.h>
#include <unistd.h>

#include "harness/base/files.h"

/* Fields of a stat file, counted from the one after the name. */
enum { STATE = 0, USER_TIME = 11, CHILDREN_SYSTEM_TIME = 14, RESIDENT_PAGES = 21 };

/* The words of a file under /proc, after the name in brackets if there is one. None if the task is gone. */
static GStrv words_of(const char *folder, const char *file)
{
    g_autofree char *path = g_build_filename(folder, file, NULL), *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL))
        return g_new0(char *, 1);
    char *name_end = strrchr(text, ')');
    return g_strsplit(g_strstrip(name_end ? name_end + 1 : text), " ", -1);
}

static bool past_limits(const Census *census)
{
    return census->processes > MAX_PROCESSES || census->threads > MAX_THREADS;
}

static void count_process(Census *census, const char *pid);

/* Each thread lists the children that it started. */
static void count_threads(Census *census, const char *pid, bool is_job)
{
    g_autofree char *tasks = g_build_filename("/proc", pid, "task", NULL);
    g_auto(GStrv) threads = folder_list(tasks);
    census->threads += (int)g_strv_length(threads);
    for (char **id = threads; *id && !past_limits(census); id++) {
        g_autofree char *thread = g_build_filename(tasks, *id, NULL);
        if (is_job && !census->busy) {
            g_auto(GStrv) fields = words_of(thread, "stat");
            census->busy = fields[STATE] && strchr("RD", *fields[STATE]);
        }
        g_auto(GStrv) children = words_of(thread, "children");
        for (char **child = children; *child && !past_limits(census); child++)
            count_process(census, *child);
    }
}

static void count_process(Census *census, const char *pid)
{
    g_autofree char *process = g_build_filename("/proc", pid, NULL);
    g_auto(GStrv) fields = words_of(process, "stat");
    census->processes++;
    if (g_strv_length(fields) <= RESIDENT_PAGES)
        return;
    for (int field = USER_TIME; field <= CHILDREN_SYSTEM_TIME; field++)
        census->cpu_ms += g_ascii_strtod(fields[field], NULL) * 1000 / (double)sysconf(_SC_CLK_TCK);
    census->memory_kib += g_ascii_strtoll(fields[RESIDENT_PAGES], NULL, 10) * (sysconf(_SC_PAGESIZE) / 1024);
    count_threads(census, pid, true);
}

Census census_take(void)
{
    Census census = {0};
    count_threads(&census, "self", false);
    return census;
}

void census_kill_children(void)
{
    g_auto(GStrv) children = words_of("/proc/thread-self", "children");
    for (char **child = children; *child; child++)
        kill((pid_t)g_ascii_strtoll(*child, NULL, 10), SIGKILL);
}
