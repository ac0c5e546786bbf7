/* Temporary folders, and the clean-up at the end or after an interrupt.
 *
 * On SIGINT, SIGTERM or SIGHUP a thread of this module stops every warden, removes the folders and dies of
 * the signal, so no other code needs to look out for interrupts. */
#pragma once

#include <sys/types.h>

#include "harness/base/fault.h"

/* A new private folder in `parent`, or in the system's place for them if that is NULL. It is removed when
 * the program ends, unless it was renamed. Free the result. */
char *temp_folder(const char *parent, GError **error);

/* Names a child that ends by itself once `socket` is shut down, and forgets it again. */
void temp_watch_child(pid_t pid, int socket);
void temp_forget_child(pid_t pid);

/* Between these two an interrupt waits. After an interrupt, temp_hold never returns. */
void temp_hold(void);
void temp_release(void);

void temp_clean_up(void);
