/* What one call of judge_problem puts to the solutions: the cases that the options choose. */
#pragma once

#include "harness/judge/judge.h"
#include "harness/judge/trial.h"

typedef struct {
    const Problem *problem;
    const JudgeOptions *options;
    Validator *grader; /* the package's own, or NULL */
    Context *context;
    GPtrArray *cases;  /* of Case, not owned */
    GHashTable *shown; /* a Case to the JSON string of its input, which all its failures share */
    size_t kept_bytes; /* a failing input is kept whole up to this; see task_kept_bytes */
    /* With --input there is one case, which is not in the problem. */
    Group own_group;
    Case own_case;
    GBytes *own_input, *own_answer;
} Selection;

/* Clear the selection whether this succeeds or not. */
bool selection_prepare(Selection *selection, const Problem *problem, const JudgeOptions *options,
                       GError **error);
void selection_clear(Selection *selection);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Selection, selection_clear)
