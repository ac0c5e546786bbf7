/* Checks a problem itself: its settings, its inputs, its answers and its submissions. */
#pragma once

#include "harness/judge/context.h"

typedef struct {
    int jobs;                          /* cases at a time; 0 for one a core */
    void (*show)(const json_t *check); /* is given each check as it is made */
} VerifyOptions;

/* {"problem", "checks", "checked"}, as docs/formats.md describes it. A fault of the problem is a check with
 * the status "failed"; NULL means that the checking itself could not be done. It may set the time limit. */
json_t *verify_problem(Problem *problem, const VerifyOptions *options, GError **error);
