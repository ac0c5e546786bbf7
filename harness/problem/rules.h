/* A data folder's settings as the rule that result/score.h describes. Each version of the Kattis format has
 * its own way to give points. */
#pragma once

#include "harness/problem/data.h"

typedef struct {
    json_t *cases;  /* the rule for the folder's own cases */
    json_t *folder; /* the rule that joins those and its subfolders */
    double share;   /* the points of a subfolder that states none */
    Points points;
} Rules;

void rules_clear(Rules *rules);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Rules, rules_clear)

/* 2025-09: points are handed down from max_score. `share` is what the folder gets if it states none. */
bool rules_by_max_score(const DataFolder *folder, double share, Rules *rules, GError **error);

/* The older format: points are added up from accept_score by the default grader. */
bool rules_by_grader(const Problem *problem, const DataFolder *folder, Rules *rules, GError **error);

/* All of `points` if every case passes, or none. */
void rules_pass_fail(double points, Rules *rules);
