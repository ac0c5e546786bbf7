/* A package's own solutions, and what their folders and submissions.yaml, or Polygon's tags, demand of each.
 */
#pragma once

#include "harness/base/verdict.h"
#include "harness/problem/problem.h"

/* A set of verdicts, one bit each. */
typedef unsigned Verdicts;

typedef struct {
    char *cases;        /* a pattern for the cases or groups that it is about; NULL for all */
    Verdicts permitted; /* every case must get one of these */
    Verdicts required;  /* some case must get one of these */
    double least, most; /* of the score */
    bool partial;       /* the score must be neither nothing nor everything */
} Demand;

typedef struct {
    char *name; /* "accepted/bfs.py" */
    char *path;
    char *language;  /* Kattis's code for it, if submissions.yaml gives one */
    char *tag;       /* what a Polygon package says of it */
    bool timing;     /* its time counts where the time limit is worked out */
    GArray *demands; /* of Demand; none if its folder has no known meaning */
} Submission;

/* Of Submission, in name order. */
GPtrArray *submissions_read(const Problem *problem, GError **error);

/* Whether a time-out is among what it is there to show. */
bool submission_may_time_out(const Submission *submission);

/* Whether its time counts, where the problem states no time limit. */
bool submission_sets_time_limit(const Problem *problem, const Submission *submission);

/* Why it cannot be checked here, or NULL. Free the result. */
char *submission_unsupported(const Submission *submission);

/* The entrypoint that submissions.yaml gives a submission, or NULL. Free the result. */
char *submission_entry(const Problem *problem, const char *name);

/* Whether a pattern with * and {a,b} matches the path, or a folder round it. */
bool pattern_matches(const char *pattern, const char *path);
