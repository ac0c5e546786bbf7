/* Runs cases on several workers, and stops a group at its first failure. */
#pragma once

#include "harness/judge/task.h"

/* `tasks` are in name order, each program's group together. Every task up to its group's first failure is
 * run, whatever the number of workers. Later ones may or may not be. */
bool schedule_run(const Selection *selection, Task *tasks, size_t count, GError **error);
