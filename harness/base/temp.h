/* Temporary folders, and the clean-up at the end or after an interrupt.
 *
 * On SIGINT, SIGTERM or SIGHUP a thread of this module stops every warden, removes the folders and dies of
 * the signal. Other code never tests for an interrupt; it only defers one, round a step that must be whole.
 */
#pragma once

#include <sys/types.h>

#include "harness/base/fault.h"

/* A new private folder in `parent`, or in the system's place for them if that is NULL. It is removed when
 * the program ends, unless it was renamed. Free the result. */
char *temp_folder(const char *parent, GError **error);

/* A child for an interrupt to stop and wait for. It must end by itself once `socket` is shut down. */
void interrupts_add_child(pid_t pid, int socket);
void interrupts_remove_child(pid_t pid);

/* Between these two an interrupt waits. After an interrupt, interrupts_defer never returns. */
void interrupts_defer(void);
void interrupts_allow(void);

/* Removes the temporary folders. */
void temp_clean_up(void);
