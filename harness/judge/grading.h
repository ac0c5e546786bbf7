/* What one call of judge_problem puts to the solutions: the cases that the options choose. */
#pragma once

#include "harness/judge/judge.h"
#include "harness/judge/trial.h"

typedef struct {
    const Problem *problem;
    const JudgeOptions *options;
    Context *context;
    GPtrArray *cases; /* of Case, not owned */
    /* With --input there is one case, which is not in the problem. */
    Group own_group;
    Case own_case;
    GBytes *own_input, *own_answer;
} Grading;

/* Clear the grading whether this succeeds or not. */
bool grading_prepare(Grading *grading, const Problem *problem, const JudgeOptions *options, GError **error);
void grading_clear(Grading *grading);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Grading, grading_clear)

/* Runs one case, and returns it as a result holds it. Safe from any thread. */
json_t *grade_case(const Grading *grading, const Program *program, const Case *test, Runner *runner,
                   GError **error);

/* A case that was not run. */
json_t *skipped_case(const Case *test);
