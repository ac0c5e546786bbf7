/* A data folder's settings as rules. Each version of the Kattis format has its own way to give points. */
#pragma once

#include "harness/problem/data.h"

typedef struct {
    Rule cases;   /* for the folder's own cases */
    Rule folder;  /* joins those and its subfolders */
    double share; /* the points of a subfolder that states none */
    Points points;
} Rules;

/* 2025-09: points are handed down from max_score. `share` is what the folder gets if it states none. */
bool rules_by_max_score(const DataFolder *folder, double share, Rules *rules, GError **error);

/* Whether it asks for the package's own grader. */
bool has_own_grader(const DataFolder *folder);

/* The older format: points are added up from accept_score, by that one or by the default grader. */
bool rules_by_grader(const Problem *problem, const DataFolder *folder, Rules *rules, GError **error);

/* All of `points` if every case passes, or none. */
void rules_pass_fail(double points, Rules *rules);
