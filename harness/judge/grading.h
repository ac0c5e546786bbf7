/* What one call of judge_problem puts to the solutions: the cases that the options choose. */
#pragma once

#include "harness/judge/judge.h"
#include "harness/judge/trial.h"

typedef struct {
    const Problem *problem;
    const JudgeOptions *options;
    Context *context;
    GPtrArray *cases;  /* of Case, not owned */
    GHashTable *shown; /* a Case to the JSON string of its input, which all its failures share */
    /* With --input there is one case, which is not in the problem. */
    Group own_group;
    Case own_case;
    GBytes *own_input, *own_answer;
} Grading;

/* Clear the grading whether this succeeds or not. */
bool grading_prepare(Grading *grading, const Problem *problem, const JudgeOptions *options, GError **error);
void grading_clear(Grading *grading);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Grading, grading_clear)

/* One solution on one case. */
typedef struct {
    const Program *program;
    const Case *test;
    json_int_t index; /* among the cases of all shards */
    Verdict verdict;  /* SKIP until it has run */
    json_t *record;   /* the case as a result holds it; NULL until it has run */
    bool needless;    /* its group failed before it */
} Task;

/* Runs it, and fills in its verdict and record. Safe from any thread. */
bool grading_run(const Grading *grading, Task *task, Runner *runner, GError **error);

/* Hands over its record, or makes one for a case that was not run. */
json_t *task_record(const Task *task);
