/* Linked into every C and C++ program. A stack overflow, a bad access and the use of memory that malloc
 * refused all end in the same signal; only the process itself can tell them apart. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <errno.h>
#include <signal.h>
#include <stdint.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "driver.h"

enum { GUARD_BYTES = 1 << 20 };

static uintptr_t stack_top, stack_size;

/* The handler is gone once it runs, so the signal that it sends again ends the process. */
static void name_crash(int number, siginfo_t *fault, void *context)
{
    (void)number, (void)context;
    uintptr_t depth = stack_top - (uintptr_t)fault->si_addr;
    if (depth + GUARD_BYTES - stack_size < 2 * GUARD_BYTES)
        syscall(SYS_write, CHANNEL_FD, "stack\n", sizeof "stack\n" - 1);
    else if (errno == ENOMEM)
        syscall(SYS_write, CHANNEL_FD, "memory\n", sizeof "memory\n" - 1);
    syscall(SYS_kill, getpid(), SIGSEGV);
}

__attribute__((constructor(101))) static void watch_for_crashes(void)
{
    static char spare_stack[1 << 16];
    static struct sigaction action;
    static stack_t spare;
    struct rlimit limit;
    /* A sanitizer has its own handler, which says more. */
    if (sigaction(SIGSEGV, NULL, &action) != 0 || action.sa_handler != SIG_DFL ||
        getrlimit(RLIMIT_STACK, &limit) != 0)
        return;
    stack_top = (uintptr_t)__builtin_frame_address(0);
    stack_size = limit.rlim_cur;
    spare.ss_sp = spare_stack;
    spare.ss_size = sizeof spare_stack;
    action.sa_sigaction = name_crash;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    sigaltstack(&spare, NULL);
    sigaction(SIGSEGV, &action, NULL);
}
