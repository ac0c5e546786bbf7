/* What one call of judge_problem puts to the solutions: the cases that the options choose. */
#pragma once

#include "harness/judge/judge.h"
#include "harness/judge/trial.h"

typedef struct {
    const Problem *problem;
    const JudgeOptions *options;
    Checker *checker;
    GPtrArray *cases; /* of Case, not owned */
    /* With --input there is one case, which is not in the problem. */
    Group own_group;
    Case own_case;
    GBytes *own_input, *own_answer;
} Exam;

/* Clear the exam whether this succeeds or not. */
bool exam_prepare(Exam *exam, const Problem *problem, const JudgeOptions *options, Runner *runner,
                  GError **error);
void exam_clear(Exam *exam);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Exam, exam_clear)

/* The problem's limits, under the group's (which may be NULL), under the options'. */
Limits exam_limits(const Exam *exam, const Group *group);

/* Runs one case, and returns it as a result holds it. Safe from any thread. */
json_t *exam_sit(const Exam *exam, const Program *program, const Case *test, Runner *runner, GError **error);

/* A case that was not run. */
json_t *exam_skip(const Case *test);
