/* The layers of containment. Each works without root, and says when the kernel does not offer it. */
#pragma once

#include <sys/types.h>

#include "harness/base/fault.h"

/* Moves the caller into new pid, network, IPC and mount namespaces, as their first process. The process
 * that called stays outside to wait, and never returns. False, with nothing changed, where that is refused.
 */
bool namespaces_enter(void);

/* In those namespaces, replaces /dev/shm by an empty folder and gives its path; or NULL. Semaphores live
 * there, and Python's multiprocessing needs them. */
const char *namespaces_own_shared_memory(void);

bool landlock_available(void);

/* A ruleset that allows reading the system and `readable`, except for what is `hidden` inside them, and
 * writing in `writable`. Returns its descriptor, or -1 and errno. */
int landlock_rules(char *const *readable, char *const *hidden, const char *const *writable);
bool landlock_enforce(int rules);

/* Denies the caller and all its descendants the system calls that reach outside. Signals to
 * `protected_pids`, a list ended by 0, are denied too. */
bool syscalls_restrict(const pid_t *protected_pids);

/* Keeps a job that root starts from having root's powers, except over files, which Landlock governs. */
bool privileges_drop(void);
