/* Runs cases on several workers, and stops a group at its first failure. */
#pragma once

#include "harness/judge/grading.h"

typedef struct {
    const Program *program;
    const Case *test;
    json_t *record; /* the case as a result holds it; NULL until it has run, and if it never does */
} Task;

/* `tasks` are in name order, each program's group together. Every task up to its group's first failure is
 * run, whatever the number of workers. Later ones may or may not be. */
bool schedule_run(const Grading *grading, Task *tasks, size_t count, GError **error);
