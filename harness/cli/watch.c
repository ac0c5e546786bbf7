/* Files are polled by name. That sees a save by renaming, and works where a kernel is told of no change, as
 * on a Windows drive under WSL or a container's shared folder. */
#include "harness/cli/watch.h"

#include <poll.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness/base/command.h"
#include "harness/base/progress.h"
#include "harness/base/regex.h"
#include "harness/base/text.h"
#include "harness/lang/neighbours.h"
#include "harness/run/allow.h"

enum { TICK_MS = 25, TICKS_FOR_A_RENAME = 20 };

typedef struct {
    char *const *paths;
    const char *shown;
    Memo *memo;
    GStrv files; /* `paths` and their neighbours, as of the last run */
    char *state; /* of those files, at that time */
    pid_t child; /* 0 while none runs */
    unsigned runs;
    sigset_t interrupts, mask_before;
} Watcher;

static void add_state(GString *state, const char *path, bool *missing)
{
    struct stat status = {0};
    *missing |= stat(path, &status) != 0;
    g_string_append_printf(state, "%s %ju %jd %jd.%ld\n", path, (uintmax_t)status.st_ino,
                           (intmax_t)status.st_size, (intmax_t)status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

/* Only source files count, so that an editor's backup or a report starts nothing. */
static void add_folder_state(GString *state, const char *folder, bool *missing)
{
    const GPtrArray *languages = languages_load(NULL);
    g_auto(GStrv) names = languages ? folder_files(folder, true, NULL) : NULL;
    EACH_WORD (name, names) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (language_of(languages, name) || regex_matches("\\.h(?:h|pp)?$", name))
            add_state(state, path, missing);
    }
}

static char *state_of(char *const *files, bool *missing)
{
    GString *state = g_string_new(NULL);
    *missing = false;
    EACH_WORD (path, files)
        (g_file_test(path, G_FILE_TEST_IS_DIR) ? add_folder_state : add_state)(state, path, missing);
    return g_string_free(state, false);
}

static void list_files(Watcher *watcher)
{
    g_autoptr(GStrvBuilder) files = g_strv_builder_new();
    command_add_all(files, allowed_paths());
    EACH_WORD (path, watcher->paths) {
        command_add(files, path);
        neighbours_list(path, files);
    }
    g_strfreev(watcher->files);
    watcher->files = g_strv_builder_end(files);
    g_free(watcher->state);
    watcher->state = state_of(watcher->files, &(bool){false});
}

/* It cleans up as after any interrupt. */
static void cancel(Watcher *watcher)
{
    if (!watcher->child)
        return;
    kill(watcher->child, SIGTERM);
    waitpid(watcher->child, NULL, 0);
    watcher->child = 0;
}

static void tick(Watcher *watcher)
{
    int number = sigtimedwait(&watcher->interrupts, NULL, &(struct timespec){.tv_nsec = TICK_MS * 1000000L});
    struct pollfd out = {.fd = STDOUT_FILENO};
    if (number < 0 && poll(&out, 1, 0) <= 0) /* else nobody reads any more */
        return;
    cancel(watcher);
    if (isatty(STDERR_FILENO))
        fputs("\r\033[K", stderr);
    sigprocmask(SIG_SETMASK, &watcher->mask_before, NULL);
    if (number > 0)
        raise(number);
    _exit(FAULT_JUDGE);
}

static void reap(Watcher *watcher)
{
    int status;
    if (!watcher->child || waitpid(watcher->child, &status, WNOHANG) <= 0)
        return;
    watcher->child = 0;
    Status ending = WIFEXITED(status) ? WEXITSTATUS(status) : FAULT_JUDGE;
    if (ending == FAULT_INPUT && watcher->runs == 1)
        _exit(FAULT_INPUT);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *time = g_date_time_format(now, "%T"), *shown = text_name(watcher->shown, -1);
    const char *words = ending == STATUS_OK       ? "✓ Passed"
                        : ending == STATUS_FAILED ? "✗ Failed"
                                                  : "? Not judged";
    g_autofree char *gist = text_visible(watcher->memo->gist, -1);
    fprintf(stderr, "\n%s at %s%s%s. Watching %s; Ctrl-C stops.\n", words, time, *gist ? " with " : "", gist,
            shown);
}

/* A save has ended once the files stand still, and one that was renamed away has had time to come back. */
static void await_save(Watcher *watcher)
{
    g_autofree char *last = g_strdup(watcher->state);
    for (int still = 0;;) {
        tick(watcher);
        reap(watcher);
        bool missing;
        g_autofree char *state = state_of(watcher->files, &missing);
        still = g_str_equal(state, last) ? still + 1 : 0;
        if (!g_str_equal(state, watcher->state) && still > (missing ? TICKS_FOR_A_RENAME : 0))
            return;
        g_free(last);
        last = g_steal_pointer(&state);
    }
}

static void clear_screen(const Watcher *watcher)
{
    if (isatty(STDOUT_FILENO))
        fputs("\033[H\033[2J", stdout);
    else if (watcher->runs)
        fputs("\n", stdout);
    fflush(stdout);
}

static void take_interrupts(Watcher *watcher)
{
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    sigemptyset(&watcher->interrupts);
    for (size_t i = 0; i < G_N_ELEMENTS(SIGNALS); i++) {
        struct sigaction action;
        if (sigaction(SIGNALS[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN) /* as under nohup */
            sigaddset(&watcher->interrupts, SIGNALS[i]);
    }
    sigprocmask(SIG_BLOCK, &watcher->interrupts, &watcher->mask_before);
}

Memo *watch_files(char *const *paths, const char *shown, GError **error)
{
    Memo *memo = mmap(NULL, sizeof *memo, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memo == MAP_FAILED)
        return fault_judge(error, "cannot watch %s: %s", shown, g_strerror(errno));
    Watcher watcher = {.paths = paths, .shown = shown, .memo = memo};
    take_interrupts(&watcher);
    for (;;) {
        list_files(&watcher);
        clear_screen(&watcher);
        watcher.runs++;
        *memo->gist = '\0';
        if ((watcher.child = fork()) <= 0)
            break;
        await_save(&watcher);
        cancel(&watcher);
    }
    if (watcher.child < 0)
        memo = fault_judge(error, "cannot start a process: %s", g_strerror(errno));
    sigprocmask(SIG_SETMASK, &watcher.mask_before, NULL);
    g_strfreev(watcher.files);
    g_free(watcher.state);
    return memo;
}
