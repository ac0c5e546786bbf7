#include "harness/base/temp.h"

#include <errno.h>
#include <semaphore.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include "harness/base/files.h"
#include "harness/base/progress.h"

static GRecMutex lock;
static GSList *folders;
static GHashTable *children; /* pid to socket */
static sem_t interrupted;
static atomic_int interrupt;

static void on_signal(int number)
{
    interrupt = number;
    sem_post(&interrupted);
}

static void stop_children(void)
{
    GHashTableIter each;
    void *pid, *socket;
    for (g_hash_table_iter_init(&each, children); g_hash_table_iter_next(&each, NULL, &socket);)
        shutdown(GPOINTER_TO_INT(socket), SHUT_RDWR);
    for (g_hash_table_iter_init(&each, children); g_hash_table_iter_next(&each, &pid, NULL);)
        waitpid(GPOINTER_TO_INT(pid), NULL, 0);
}

static void *await_interrupt(void *unused)
{
    while (sem_wait(&interrupted) != 0)
        continue;
    interrupts_defer(); /* for good: other threads stop at their next interrupts_defer */
    stop_children();
    temp_clean_up();
    progress_clear();
    signal(interrupt, SIG_DFL);
    raise(interrupt);
    return unused;
}

/* Until there is something to clean up, an interrupt needs no help. */
static void catch_interrupts(void)
{
    if (children)
        return;
    children = g_hash_table_new(NULL, NULL);
    sem_init(&interrupted, 0, 0);
    g_thread_unref(g_thread_new("interrupts", await_interrupt, NULL));
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
        struct sigaction before, action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
        if (sigaction(signals[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN) /* as under nohup */
            sigaction(signals[i], &action, NULL);
    }
}

void interrupts_defer(void)
{
    g_rec_mutex_lock(&lock);
    catch_interrupts();
}

void interrupts_allow(void)
{
    g_rec_mutex_unlock(&lock);
}

char *temp_folder(const char *parent, GError **error)
{
    g_autofree char *base = g_canonicalize_filename(parent ? parent : g_get_tmp_dir(), NULL);
    char *folder = g_build_filename(base, "gridjudge-XXXXXX", NULL);
    interrupts_defer();
    if (g_mkdtemp(folder)) {
        folders = g_slist_prepend(folders, g_strdup(folder));
    } else {
        fault_judge(error, "cannot make a temporary folder in %s: %s", base, g_strerror(errno));
        g_clear_pointer(&folder, g_free);
    }
    interrupts_allow();
    return folder;
}

void interrupts_add_child(pid_t pid, int socket)
{
    interrupts_defer();
    g_hash_table_insert(children, GINT_TO_POINTER(pid), GINT_TO_POINTER(socket));
    interrupts_allow();
}

void interrupts_remove_child(pid_t pid)
{
    interrupts_defer();
    g_hash_table_remove(children, GINT_TO_POINTER(pid));
    interrupts_allow();
}

void temp_clean_up(void)
{
    g_rec_mutex_lock(&lock);
    for (const GSList *folder = folders; folder; folder = folder->next)
        folder_remove(folder->data);
    g_slist_free_full(g_steal_pointer(&folders), g_free);
    interrupts_allow();
}
