#include <fcntl.h>
#include <linux/capability.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness/base/files.h"
#include "harness/run/linux/layers.h"

enum { REFUSED = 77 };

static bool write_text(const char *path, const char *text)
{
    int fd = open(path, O_WRONLY | O_CLOEXEC);
    bool written = fd >= 0 && write(fd, text, strlen(text)) >= 0;
    close(fd);
    return written;
}

static bool keep_own_ids(uid_t user, gid_t group)
{
    g_autofree char *users = g_strdup_printf("%u %u 1", user, user);
    g_autofree char *groups = g_strdup_printf("%u %u 1", group, group);
    return write_text("/proc/self/uid_map", users) && write_text("/proc/self/setgroups", "deny") &&
           write_text("/proc/self/gid_map", groups);
}

/* In a child, since some systems grant the namespaces and then refuse what makes them usable. */
static bool try_namespaces(long user_namespace)
{
    uid_t user = geteuid();
    gid_t group = getegid();
    long flags = user_namespace | CLONE_NEWPID | CLONE_NEWNET | CLONE_NEWIPC | CLONE_NEWNS | SIGCHLD;
    pid_t child = (pid_t)syscall(SYS_clone, flags, 0, 0, 0, 0);
    if (child < 0)
        return false;
    if (child == 0) {
        if (user_namespace && !keep_own_ids(user, group))
            _exit(REFUSED);
        /* Containers often refuse a fresh /proc. The old one then shows other processes' names, no more. */
        if (mount("none", "/", NULL, MS_REC | MS_PRIVATE, NULL) == 0)
            mount("proc", "/proc", "proc", MS_NOSUID | MS_NODEV | MS_NOEXEC, NULL);
        return true;
    }
    int status = 0;
    waitpid(child, &status, 0);
    if (WIFEXITED(status) && WEXITSTATUS(status) == REFUSED)
        return false;
    _exit(0);
}

bool namespaces_enter(void)
{
    /* In a user namespace root could not even reach a program in another user's home. */
    return (geteuid() == 0 && try_namespaces(0)) || try_namespaces(CLONE_NEWUSER);
}

/* Some people keep their temporary folder, or their programs, in memory. */
static bool holds_users_folders_or_programs(const char *folder)
{
    g_auto(GStrv) names = folder_list(folder);
    EACH_WORD (name, names) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        struct stat status;
        if (stat(path, &status) == 0 && status.st_uid == geteuid() && status.st_mode & S_IXUSR)
            return true;
    }
    return false;
}

const char *namespaces_own_shared_memory(void)
{
    static const char FOLDER[] = "/dev/shm";
    /* While mounts are shared with the machine's, this one would cover everybody's. */
    bool own = !holds_users_folders_or_programs(FOLDER) &&
               mount("none", "/", NULL, MS_REC | MS_PRIVATE, NULL) == 0 &&
               mount("tmpfs", FOLDER, "tmpfs", MS_NOSUID | MS_NODEV | MS_NOEXEC, "size=64m") == 0;
    return own ? FOLDER : NULL;
}

bool privileges_drop(void)
{
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct held[_LINUX_CAPABILITY_U32S_3] = {0};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 || syscall(SYS_capget, &header, held) != 0)
        return false;
    uint32_t kept = held[0].permitted & (1U << CAP_DAC_READ_SEARCH | 1U << CAP_DAC_OVERRIDE);
    struct __user_cap_data_struct wanted[_LINUX_CAPABILITY_U32S_3] = {{.effective = kept, .permitted = kept}};
    return syscall(SYS_capset, &header, wanted) == 0;
}
