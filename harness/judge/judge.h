/* Grades solutions on a problem's cases, in parallel. */
#pragma once

#include "harness/judge/context.h"

/* All zero means: every case within the site's limits, on every core. */
typedef struct {
    ContextOptions context;
    GStrv groups, cases; /* only these groups; only these cases */
    char *input;
    gboolean all, keep_going;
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
