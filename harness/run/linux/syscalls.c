/* A list of what is denied, not of what is allowed: that kind breaks with each new libc. */
#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/socket.h>

#include "harness/run/linux/layers.h"

#define DENY SCMP_ACT_ERRNO(EPERM)

/* By name, so that one that this architecture lacks is passed over. */
static const char DENIED[] =
    /* the network, local sockets such as a container engine's included */
    "socket connect bind listen io_uring_setup "
    /* changes to files that Landlock does not govern */
    "fchown chown lchown fchownat utime utimes futimesat utimensat truncate "
    "setxattr lsetxattr fsetxattr removexattr lremovexattr fremovexattr open_by_handle_at "
    /* other processes */
    "ptrace process_vm_readv process_vm_writev pidfd_getfd pidfd_send_signal tkill setpriority "
    /* memory and secrets that outlive a process */
    "shmget msgget semget mq_open add_key request_key keyctl "
    /* the kernel's larger doors */
    "unshare setns mount umount2 pivot_root chroot bpf perf_event_open userfaultfd";

/* Newer than some libseccomp in use, and of one number everywhere: setxattrat, removexattrat and
 * file_setattr. */
static const int DENIED_NUMBERS[] = {463, 466, 469};

/* These do nothing and report success, since build scripts end with `chmod +x run`. The last is fchmodat2. */
static const int IGNORED[] = {SCMP_SYS(chmod), SCMP_SYS(fchmod), SCMP_SYS(fchmodat), 452};

static struct scmp_arg_cmp bits_are(unsigned argument, uint32_t mask, uint32_t value)
{
    return SCMP_CMP(argument, SCMP_CMP_MASKED_EQ, mask, value);
}

static void deny_signals(scmp_filter_ctx filter, pid_t target)
{
    static const int calls[] = {SCMP_SYS(kill), SCMP_SYS(tgkill), SCMP_SYS(rt_sigqueueinfo),
                                SCMP_SYS(rt_tgsigqueueinfo)};
    for (size_t i = 0; i < G_N_ELEMENTS(calls); i++)
        seccomp_rule_add(filter, DENY, calls[i], 1, bits_are(0, UINT32_MAX, (uint32_t)target));
}

bool syscalls_restrict(const pid_t *protected_pids)
{
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    if (!filter)
        return false;
    /* Older kernels would otherwise slow a filtered process down against speculation attacks. */
    seccomp_attr_set(filter, SCMP_FLTATR_CTL_SSB, 1);

    g_auto(GStrv) names = g_strsplit(DENIED, " ", -1);
    EACH_WORD (name, names)
        seccomp_rule_add(filter, DENY, seccomp_syscall_resolve_name(name), 0);
    for (size_t i = 0; i < G_N_ELEMENTS(DENIED_NUMBERS); i++)
        seccomp_rule_add(filter, DENY, DENIED_NUMBERS[i], 0);
    for (size_t i = 0; i < G_N_ELEMENTS(IGNORED); i++)
        seccomp_rule_add(filter, SCMP_ACT_ERRNO(0), IGNORED[i], 0);
    for (; *protected_pids; protected_pids++)
        deny_signals(filter, *protected_pids);

    seccomp_rule_add(filter, DENY, SCMP_SYS(prlimit64), 2, SCMP_A0(SCMP_CMP_NE, 0), SCMP_A2(SCMP_CMP_NE, 0));
    seccomp_rule_add(filter, DENY, SCMP_SYS(clone), 1, bits_are(0, CLONE_NEWUSER, CLONE_NEWUSER));
    /* A filter cannot see clone3's flags; told that there is no such call, libc uses clone. */
    seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(clone3), 0);
    /* One of a pair of datagram sockets can send to any local address. */
    seccomp_rule_add(filter, DENY, SCMP_SYS(socketpair), 1, bits_are(1, SOCK_DGRAM, SOCK_DGRAM));
    /* Before its third version, Landlock lets a file be emptied by opening it to read. */
    seccomp_rule_add(filter, DENY, SCMP_SYS(open), 1, bits_are(1, O_ACCMODE | O_TRUNC, O_RDONLY | O_TRUNC));
    seccomp_rule_add(filter, DENY, SCMP_SYS(openat), 1, bits_are(2, O_ACCMODE | O_TRUNC, O_RDONLY | O_TRUNC));

    bool loaded = seccomp_load(filter) == 0;
    seccomp_release(filter);
    return loaded;
}
