#include "harness/run/warden.h"

#include <errno.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

#include "harness/base/files.h"
#include "harness/run/linux/contain.h"
#include "harness/run/linux/pin.h"
#include "harness/run/ulimits.h"
#include "harness/run/watch.h"

typedef struct {
    Containment containment;
    const char *scratch;
    char **hidden;
    int *start_error; /* shared with the child, which has no other way to say why it could not start */
    GStrv readable;   /* what the last job could read, if it wrote in the scratch folder; or NULL */
} Warden;

/* In the child. It returns only if the job cannot start. */
static void become_job(const Warden *warden, const JobRequest *request)
{
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setpgid(0, 0);
    pin_to(request->core);
    ulimits_apply(request->limits, request->file_mib);
    for (int fd = 0; fd < STREAMS; fd++)
        if (dup2(request->streams[fd], fd) < 0)
            return;
    if (chdir(request->start_folder) == 0 && contain_job(&warden->containment))
        execve(request->argv[0], request->argv, request->env);
}

/* Most jobs are like the one before, and the rules on files take longer to build than a job to run. */
static bool prepare_rules(Warden *warden, const JobRequest *request)
{
    bool in_scratch = g_str_equal(request->folder, warden->scratch);
    if (warden->readable && in_scratch &&
        g_strv_equal((const char *const *)request->readable, (const char *const *)warden->readable))
        return true;
    g_strfreev(warden->readable);
    bool prepared = contain_files(&warden->containment, request->readable, warden->hidden, request->folder);
    warden->readable = prepared && in_scratch ? g_strdupv(request->readable) : NULL;
    return prepared;
}

static JobEnd run_job(Warden *warden, JobRequest *request)
{
    if (!prepare_rules(warden, request))
        return (JobEnd){.start_error = errno};
    if (g_str_equal(request->start_folder, warden->scratch))
        link_devices(warden->scratch);
    *warden->start_error = 0;
    gint64 started = g_get_monotonic_time();
    pid_t pid = fork();
    if (pid < 0)
        return (JobEnd){.start_error = errno};
    if (pid == 0) {
        become_job(warden, request);
        *warden->start_error = errno;
        _exit(127);
    }
    /* Whoever talks to the job through pipes must see them close when it ends. */
    for (int fd = 0; fd < STREAMS; fd++) {
        if (lseek(request->streams[fd], 0, SEEK_CUR) < 0) {
            close(request->streams[fd]);
            request->streams[fd] = -1;
        }
    }
    Outcome outcome = watch_job(request, pid, started, warden->containment.active & LAYER_NAMESPACES);
    folder_empty(warden->scratch);
    if (warden->containment.shared_memory)
        folder_empty(warden->containment.shared_memory);
    return (JobEnd){.start_error = *warden->start_error, .outcome = outcome};
}

/* False when the judge is gone. */
static bool receive_request(JobRequest *request)
{
    static _Alignas(8) char bytes[MAX_REQUEST];
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof request->streams)];
    struct iovec body = {.iov_base = bytes, .iov_len = sizeof bytes};
    struct msghdr message = {.msg_iov = &body, .msg_iovlen = 1, .msg_control = control};
    ssize_t length;
    do { /* past cancellations that came late */
        message.msg_controllen = sizeof control;
        length = recvmsg(WARDEN_SOCKET, &message, MSG_CMSG_CLOEXEC);
    } while (length == 1);
    if (length <= 0 || message.msg_flags & MSG_CTRUNC || !CMSG_FIRSTHDR(&message))
        return false;

    memcpy(request->streams, CMSG_DATA((struct cmsghdr *)control), sizeof request->streams);
    g_autoptr(GVariant) variant =
        g_variant_new_from_data(G_VARIANT_TYPE(REQUEST_TYPE), bytes, (size_t)length, true, NULL, NULL);
    guint64 memory, output, file;
    g_variant_get(variant, REQUEST_FORMAT, &request->argv, &request->env, &request->readable,
                  &request->folder, &request->start_folder, &request->limits.seconds, &memory, &output, &file,
                  &request->may_wait, &request->core);
    request->limits.memory_mib = memory;
    request->limits.output_mib = output;
    request->file_mib = file;
    return true;
}

static void request_clear(JobRequest *request)
{
    g_strfreev(request->argv);
    g_strfreev(request->env);
    g_strfreev(request->readable);
    g_free(request->folder);
    g_free(request->start_folder);
    for (int fd = 0; fd < STREAMS; fd++)
        close(request->streams[fd]);
}

int warden_main(char **words)
{
    if (g_strv_length(words) < 2)
        return FAULT_INPUT;
    watch_take_signals();
    closefrom(WARDEN_SOCKET + 1);
    Warden warden = {.containment = contain_warden((Layers)g_ascii_strtoull(words[0], NULL, 10)),
                     .scratch = words[1],
                     .hidden = words + 2};
    warden.start_error = mmap(NULL, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (warden.start_error != MAP_FAILED) {
        send(WARDEN_SOCKET, &warden.containment.active, sizeof(Layers), MSG_NOSIGNAL);
        for (JobRequest request; receive_request(&request); request_clear(&request)) {
            JobEnd end = run_job(&warden, &request);
            send(WARDEN_SOCKET, &end, sizeof end, MSG_NOSIGNAL);
        }
    }
    folder_remove(warden.scratch);
    _exit(0);
}
