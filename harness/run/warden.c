#include "harness/run/warden.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <unistd.h>

#include "harness/base/files.h"
#include "harness/run/linux/contain.h"
#include "harness/run/ulimits.h"
#include "harness/run/watch.h"

typedef struct {
    Layers wanted, layers;
    const char *scratch;
    const char *shared_memory; /* a folder for it that only this warden's jobs see, or NULL */
    char **hidden;
    int child_signals;
    int *start_error; /* shared with the child, which has no other way to say why it could not start */
    /* Most jobs are like the one before, and Landlock's rules take longer to build than a job to run. */
    int rules;
    GStrv rules_readable;
    bool rules_reusable;
} Warden;

typedef struct {
    GStrv argv, env, readable;
    char *folder, *start;
    Limits limits;
    size_t file_mib;
    int streams[STREAMS];
} Order;

/* In the child. It returns only if the job cannot start. */
static void become_job(const Warden *warden, const Order *order)
{
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    ulimits_apply(order->limits, order->file_mib);
    /* Crashes then repeat, and older sanitizers find their addresses free, which recent kernels may not
     * leave. */
    if (warden->wanted)
        personality(ADDR_NO_RANDOMIZE);
    for (int fd = 0; fd < STREAMS; fd++)
        if (dup2(order->streams[fd], fd) < 0)
            return;
    if (chdir(order->start) != 0 || (warden->wanted && !privileges_drop()) ||
        (warden->layers & LAYER_LANDLOCK && !landlock_enforce(warden->rules)))
        return;
    execve(order->argv[0], order->argv, order->env);
}

static bool prepare_rules(Warden *warden, const Order *order)
{
    bool in_scratch = g_str_equal(order->folder, warden->scratch);
    if (warden->rules_reusable && in_scratch &&
        g_strv_equal((const char *const *)order->readable, (const char *const *)warden->rules_readable))
        return true;
    if (warden->rules >= 0)
        close(warden->rules);
    g_strfreev(warden->rules_readable);
    warden->rules_readable = g_strdupv(order->readable);
    warden->rules = landlock_rules(order->readable, warden->hidden,
                                   (const char *[]){order->folder, warden->shared_memory, NULL});
    warden->rules_reusable = in_scratch && warden->rules >= 0;
    return warden->rules >= 0;
}

static JobEnd carry_out(Warden *warden, Order *order)
{
    if (warden->layers & LAYER_LANDLOCK && !prepare_rules(warden, order))
        return (JobEnd){.start_error = errno};
    if (g_str_equal(order->start, warden->scratch))
        link_devices(warden->scratch);
    *warden->start_error = 0;
    Watch watch = {.started = g_get_monotonic_time(),
                   .limits = order->limits,
                   .streams = order->streams,
                   .child_signals = warden->child_signals,
                   .in_namespace = warden->layers & LAYER_NAMESPACES};
    watch.pid = fork();
    if (watch.pid < 0)
        return (JobEnd){.start_error = errno};
    if (watch.pid == 0) {
        become_job(warden, order);
        *warden->start_error = errno;
        _exit(127);
    }
    /* Whoever talks to the job through pipes must see them close when it ends. */
    for (int fd = 0; fd < STREAMS; fd++) {
        if (lseek(order->streams[fd], 0, SEEK_CUR) < 0) {
            close(order->streams[fd]);
            order->streams[fd] = -1;
        }
    }
    Outcome outcome = watch_job(&watch);
    folder_empty(warden->scratch);
    if (warden->shared_memory)
        folder_empty(warden->shared_memory);
    return (JobEnd){.start_error = *warden->start_error, .outcome = outcome};
}

/* False when the judge is gone. */
static bool receive(Order *order)
{
    static _Alignas(8) char bytes[MAX_ORDER];
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof order->streams)];
    struct iovec body = {bytes, sizeof bytes};
    struct msghdr message = {.msg_iov = &body, .msg_iovlen = 1, .msg_control = control};
    ssize_t length;
    do { /* past cancellations that came late */
        message.msg_controllen = sizeof control;
        length = recvmsg(WARDEN_SOCKET, &message, MSG_CMSG_CLOEXEC);
    } while (length == 1);
    if (length <= 0 || message.msg_flags & MSG_CTRUNC || !CMSG_FIRSTHDR(&message))
        return false;

    memcpy(order->streams, CMSG_DATA((struct cmsghdr *)control), sizeof order->streams);
    g_autoptr(GVariant) variant =
        g_variant_new_from_data(G_VARIANT_TYPE(ORDER_TYPE), bytes, (size_t)length, true, NULL, NULL);
    guint64 memory, output, file;
    g_variant_get(variant, ORDER_FORMAT, &order->argv, &order->env, &order->readable, &order->folder,
                  &order->start, &order->limits.seconds, &memory, &output, &file);
    order->limits.memory_mib = memory;
    order->limits.output_mib = output;
    order->file_mib = file;
    return true;
}

static void order_clear(Order *order)
{
    g_strfreev(order->argv);
    g_strfreev(order->env);
    g_strfreev(order->readable);
    g_free(order->folder);
    g_free(order->start);
    for (int fd = 0; fd < STREAMS; fd++)
        if (order->streams[fd] >= 0)
            close(order->streams[fd]);
}

/* Whatever can be is set up once, here, and inherited: that is what keeps a job's start cheap. */
static Layers contain_self(Warden *warden)
{
    Layers wanted = warden->wanted;
    pid_t judge = getppid();
    const pid_t outside[] = {-1, judge, -getpgid(judge), getpid(), -getpid(), 0}, nobody[] = {0};
    Layers layers = 0;
    if (wanted & LAYER_NAMESPACES && namespaces_enter()) {
        layers |= LAYER_NAMESPACES;
        warden->shared_memory = namespaces_own_shared_memory();
    }
    if (wanted & LAYER_LANDLOCK && landlock_available())
        layers |= LAYER_LANDLOCK;
    if (wanted & LAYER_SECCOMP && syscalls_restrict(layers & LAYER_NAMESPACES ? nobody : outside))
        layers |= LAYER_SECCOMP;
    return layers;
}

int warden_main(char **words)
{
    if (g_strv_length(words) < 2)
        return FAULT_INPUT;
    /* Only the closing of its socket ends a warden, so that it always cleans up first. */
    sigset_t signals;
    sigfillset(&signals);
    sigprocmask(SIG_SETMASK, &signals, NULL);
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    closefrom(WARDEN_SOCKET + 1);

    Warden warden = {.wanted = (Layers)g_ascii_strtoull(words[0], NULL, 10),
                     .scratch = words[1],
                     .hidden = words + 2,
                     .rules = -1};
    warden.layers = contain_self(&warden);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    warden.child_signals = signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK);
    warden.start_error = mmap(NULL, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (warden.child_signals >= 0 && warden.start_error != MAP_FAILED) {
        send(WARDEN_SOCKET, &warden.layers, sizeof warden.layers, MSG_NOSIGNAL);
        for (Order order; receive(&order); order_clear(&order)) {
            JobEnd end = carry_out(&warden, &order);
            send(WARDEN_SOCKET, &end, sizeof end, MSG_NOSIGNAL);
        }
    }
    folder_remove(warden.scratch);
    _exit(0);
}
