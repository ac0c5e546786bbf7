/* One solution on one case, and its record in a result. */
#pragma once

#include "harness/judge/selection.h"

typedef struct {
    const Program *program;
    const Case *test;
    json_int_t index; /* among the cases of all shards */
    Verdict verdict;  /* SKIP until it has run */
    json_t *record;   /* the case as a result holds it; NULL until it has run */
    bool needless;    /* its group failed before it */
} Task;

/* The longest input that a failure may keep whole, so that a page can offer it. Every failure that these
 * solutions could have must fit in a result that still opens. */
size_t task_kept_bytes(const Selection *selection, size_t solutions);

/* Whether it may do without a process of its own. */
bool task_may_stay_loaded(const Selection *selection, const Task *task);

/* Runs it, and fills in its verdict and record. `loaded` is tried first, unless it is NULL. Safe from any
 * thread. */
bool task_run(const Selection *selection, Task *task, Loaded *loaded, Runner *runner, GError **error);

/* Hands over its record, or makes one for a case that was not run. */
json_t *task_record(const Task *task);
