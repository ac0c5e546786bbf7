#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness/base/command.h"
#include "harness/base/files.h"
#include "harness/base/linux.h"
#include "harness/base/temp.h"
#include "harness/run/allow.h"
#include "harness/run/linux/contain.h"
#include "harness/run/linux/memory_file.h"
#include "harness/run/ulimits.h"
#include "harness/run/warden.h"

enum { KEPT_PAST_LIMIT = 64 << 10 }; /* bytes of each stream of a job that wrote too much: enough to show */

struct Runner {
    pid_t warden;
    int socket;
    char *scratch;
    bool contained;
    GStrv hidden;
    Layers layers;
    Runner *partner;           /* NULL until it is needed */
    char *program;             /* of the job under way, for messages */
    int memory_files[STREAMS]; /* of that job; -1 where it was given a descriptor */
};

static void close_memory_files(Runner *runner)
{
    for (int fd = 0; fd < STREAMS; fd++) {
        close(runner->memory_files[fd]);
        runner->memory_files[fd] = -1;
    }
}

static int spawn_warden(Runner *runner, char **argv)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0)
        return errno;
    runner->socket = ends[0];

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], WARDEN_SOCKET);
    for (int fd = 0; fd < WARDEN_SOCKET; fd++)
        posix_spawn_file_actions_addopen(&actions, fd, "/dev/null", O_RDWR, 0);
    /* A session of its own keeps the terminal, and its Ctrl-C, from the warden and its jobs. */
    posix_spawnattr_t attributes;
    sigset_t all;
    sigfillset(&all);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);

    interrupts_defer();
    int cause = posix_spawn(&runner->warden, SELF_LINK, &actions, &attributes, argv, environ);
    if (!cause)
        interrupts_add_child(runner->warden, runner->socket);
    interrupts_allow();
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    return cause;
}

static bool receive_from_warden(Runner *runner, void *message, size_t size, GError **error)
{
    if (TEMP_FAILURE_RETRY(recv(runner->socket, message, size, 0)) == (ssize_t)size)
        return true;
    interrupts_defer(); /* never returns if an interrupt stopped the warden, which is no fault to report */
    interrupts_allow();
    return fault_judge(error, "the process that runs solutions died");
}

static void add_real_path(GStrvBuilder *command, const char *path)
{
    g_autofree char *real = realpath(path, NULL);
    if (real)
        g_strv_builder_add(command, real);
}

static Runner *start_runner(bool contained, char *const *hidden, GError **error)
{
    Layers wanted = 0;
    g_autoptr(Runner) runner = g_new(Runner, 1);
    *runner = (Runner){.socket = -1,
                       .contained = contained,
                       .hidden = g_strdupv((GStrv)hidden),
                       .memory_files = {-1, -1, -1, -1}};
    if ((contained && !layers_wanted(&wanted, error)) || !(runner->scratch = temp_folder(NULL, error)))
        return NULL;
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    command_add(command, "gridjudge", WARDEN_FLAG);
    command_add_printf(command, "%d", wanted);
    command_add(command, runner->scratch);
    add_real_path(command, g_get_home_dir());
    EACH_WORD (path, hidden)
        add_real_path(command, path);
    g_auto(GStrv) argv = g_strv_builder_end(command);

    ulimits_lift();
    int cause = spawn_warden(runner, argv);
    if (cause)
        return fault_judge(error, "cannot start a process: %s", g_strerror(cause));
    bool started = receive_from_warden(runner, &runner->layers, sizeof runner->layers, error);
    return started ? g_steal_pointer(&runner) : NULL;
}

Runner *runner_new(char *const *hidden, GError **error)
{
    Runner *runner = start_runner(true, hidden, error);
    if (runner)
        layers_say_missing(ALL_LAYERS & ~runner->layers);
    return runner;
}

Runner *runner_new_uncontained(GError **error)
{
    return start_runner(false, NULL, error);
}

Runner *runner_partner(Runner *runner, GError **error)
{
    if (!runner->partner)
        runner->partner = start_runner(runner->contained, runner->hidden, error);
    return runner->partner;
}

json_t *containment_layers(GError **error)
{
    g_autoptr(Runner) runner = start_runner(true, NULL, error);
    return runner ? layers_json(runner->layers) : NULL;
}

void runner_free(Runner *runner)
{
    if (!runner)
        return;
    runner_free(runner->partner);
    if (runner->warden) {
        shutdown(runner->socket, SHUT_RDWR);
        waitpid(runner->warden, NULL, 0);
        interrupts_remove_child(runner->warden);
    }
    close(runner->socket);
    close_memory_files(runner);
    g_free(runner->scratch);
    g_strfreev(runner->hidden);
    g_free(runner->program);
    g_free(runner);
}

/* The user's own environment may hold secrets, and would make results differ between machines. */
static GStrv environment(const Runner *runner, const Job *job, const char *folder)
{
    GStrv env = runner->contained ? NULL : g_get_environ();
    if (runner->contained) {
        env = g_environ_setenv(env, "PATH", g_getenv("PATH") ? g_getenv("PATH") : "/usr/bin:/bin", true);
        env = g_environ_setenv(env, "LANG", "C.UTF-8", true);
        env = g_environ_setenv(env, "HOME", folder, true);
        env = g_environ_setenv(env, "ASAN_OPTIONS", "detect_leaks=0", true); /* that check needs ptrace */
        if (allowed_paths() && g_getenv("LD_LIBRARY_PATH"))
            env = g_environ_setenv(env, "LD_LIBRARY_PATH", g_getenv("LD_LIBRARY_PATH"), true);
    }
    env = g_environ_setenv(env, "TMPDIR", folder, true);
    EACH_WORD (setting, job->env) {
        g_auto(GStrv) parts = g_strsplit(setting, "=", 2);
        env = g_environ_setenv(env, parts[0], parts[1], true);
    }
    return env;
}

static bool cannot_start(const char *program, int cause, GError **error)
{
    return fault_judge(error, "cannot start %s: %s%s", program, g_strerror(cause),
                       cause == EACCES ? "; its drive may forbid running programs, or containment may hide "
                                         "a file that it needs, which --allow PATH lets it read"
                                       : "");
}

bool link_devices(const char *folder)
{
    g_autofree char *link = g_build_filename(folder, "dev", NULL);
    return symlink("/dev", link) == 0;
}

bool runner_scratch_is_clear(const Runner *runner)
{
    g_auto(GStrv) names = folder_list(runner->scratch);
    return !names[0] || (g_str_equal(names[0], "dev") && !names[1]);
}

/* Gives 0, or an errno. */
static int send_request(Runner *runner, const Job *job, const int streams[STREAMS])
{
    const char *folder = job->folder ? job->folder : runner->scratch;
    g_auto(GStrv) env = environment(runner, job, folder),
                  readable = command_join(job->readable, allowed_paths());
    const char *start = allowed_paths() && !job->folder ? "." : folder;
    g_autoptr(GVariant) request = g_variant_ref_sink(
        g_variant_new(REQUEST_FORMAT, job->argv, env, readable, folder, start, job->limits.seconds,
                      (guint64)job->limits.memory_mib, (guint64)job->limits.output_mib,
                      (guint64)job->file_mib, (gboolean)job->may_wait, job->core));
    struct iovec body = {.iov_base = (void *)g_variant_get_data(request),
                         .iov_len = g_variant_get_size(request)};
    if (body.iov_len > MAX_REQUEST)
        return E2BIG;

    _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof(int[STREAMS]))] = {0};
    struct cmsghdr *rights = (struct cmsghdr *)control;
    *rights = (struct cmsghdr){
        .cmsg_len = CMSG_LEN(sizeof(int[STREAMS])), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
    memcpy(CMSG_DATA(rights), streams, sizeof(int[STREAMS]));
    struct msghdr message = {
        .msg_iov = &body, .msg_iovlen = 1, .msg_control = control, .msg_controllen = sizeof control};
    return sendmsg(runner->socket, &message, MSG_NOSIGNAL) < 0 ? errno : 0;
}

bool runner_start(Runner *runner, const Job *job, Streams streams, GError **error)
{
    int files[STREAMS] = {streams.in, streams.out, streams.err, streams.channel}, cause = 0;
    for (int fd = 0; fd < STREAMS && !cause; fd++) {
        if (files[fd] == IN_MEMORY) {
            files[fd] = fd == STDIN_FILENO ? memory_file_for_input(job->input) : memory_file_for_output();
            runner->memory_files[fd] = files[fd];
            cause = files[fd] < 0 ? errno : 0;
        }
    }
    g_free(runner->program);
    runner->program = g_strdup(job->argv[0]);
    if (!cause)
        cause = send_request(runner, job, files);
    if (cause)
        close_memory_files(runner);
    return !cause || cannot_start(runner->program, cause, error);
}

bool runner_wait(Runner *runner, Outcome *outcome, GError **error)
{
    JobEnd end = {0};
    bool ran = receive_from_warden(runner, &end, sizeof end, error) &&
               (!end.start_error || cannot_start(runner->program, end.start_error, error));
    if (ran) {
        size_t most = end.outcome.ending == END_OUTPUT ? KEPT_PAST_LIMIT : G_MAXSIZE;
        *outcome = end.outcome;
        outcome->out = memory_file_read(runner->memory_files[STDOUT_FILENO], most);
        outcome->err = memory_file_read(runner->memory_files[STDERR_FILENO], most);
        outcome->channel = memory_file_read(runner->memory_files[CHANNEL_FD], most);
    }
    close_memory_files(runner);
    return ran;
}

bool runner_run(Runner *runner, const Job *job, Outcome *outcome, GError **error)
{
    Streams streams = {.in = IN_MEMORY, .out = IN_MEMORY, .err = IN_MEMORY, .channel = IN_MEMORY};
    return runner_start(runner, job, streams, error) && runner_wait(runner, outcome, error);
}

void runner_cancel(Runner *runner)
{
    send(runner->socket, "", 1, MSG_NOSIGNAL | MSG_DONTWAIT);
}

int runner_end_signal(const Runner *runner)
{
    return runner->socket;
}

Activity runner_activity(const Runner *runner)
{
    /* In namespaces, the real warden is a child of the process that was started. */
    return descendants_activity(runner->warden, runner->layers & LAYER_NAMESPACES ? 1 : 0);
}
