/* Grades solutions on a problem's cases, in parallel. */
#pragma once

#include "harness/judge/context.h"

/* All zero means: every case within the site's limits, on every core. */
typedef struct {
    ContextOptions context;
    GStrv groups, cases; /* only these groups; only these cases */
    char *input;
    gboolean all, keep_going;
    gboolean fresh;     /* every case gets a process of its own */
    bool verdicts_only; /* a long exchange is not run again to be recorded */
    const char *first;  /* the name of a case to run before the others; the result is the same */
    /* Is told at once of that case and of the first example that fails, each as a result holds it, unless the
     * run ends with it. It is called from any thread, but from one at a time. May be NULL. */
    void (*tell)(const char *solution, const json_t *test);
    int jobs;
    int shard, shards;                /* from 1; 0 for the whole */
    const char *invoked_as, *problem; /* as the user typed them, for the commands that a result suggests */
} JudgeOptions;

/* An empty judge result, for judge_problem to fill. */
json_t *judge_result_new(const JudgeOptions *options);

/* Adds a run for each solution. A checker that fails gives its case JE, and a solution that cannot be built
 * among others that can is listed as ungraded. Any other fault returns false. */
bool judge_problem(const Problem *problem, char *const *solutions, const JudgeOptions *options,
                   json_t *result, GError **error);
