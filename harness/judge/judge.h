/* Grades solutions on a problem's cases, in parallel. */
#pragma once

#include "harness/problem/problem.h"

/* All zero means: every case within the site's limits, on every core. */
typedef struct {
    char *group, *test; /* only this group; only this case */
    char *input, *reference;
    char *checker;
    gboolean all, keep_going, sanitize;
    int jobs;
    double seconds;
    int memory_mib;
    int shard, shards;             /* from 1; 0 for the whole */
    const char *program, *problem; /* as the user typed them, for the commands that a result suggests */
} JudgeOptions;

/* An empty judge result, for judge_problem to fill. */
json_t *judge_result_new(const JudgeOptions *options);

/* Adds a run for each solution. A checker that fails gives its case JE; any other fault returns false. */
bool judge_problem(const Problem *problem, char *const *solutions, const JudgeOptions *options,
                   json_t *result, GError **error);
