/* How a group's score follows from its cases. Each version of the Kattis format comes down to this. */
#pragma once

#include "harness/base/fault.h"

typedef enum { AGGREGATE_SUM, AGGREGATE_PASS_FAIL, AGGREGATE_MIN, AGGREGATE_MAX, AGGREGATE_AVG } Aggregate;
static const char *const AGGREGATE_NAMES[] = {"sum", "pass-fail", "min", "max", "avg", NULL};

typedef enum { ACCEPT_ALL, ACCEPT_ANY, ACCEPT_ALWAYS } Accept;
static const char *const ACCEPT_NAMES[] = {"all", "any", "always", NULL};

/* Joins the scores of some parts: a group's cases, or a folder's groups. All zero is worth nothing. */
typedef struct {
    Aggregate aggregate;
    Accept accept;       /* which parts must be accepted for the whole to be */
    double most;         /* INFINITY where there is no bound */
    double case_score;   /* of an accepted case that no validator scored */
    double reject_score; /* of a failed case */
    bool stop;           /* parts after the first rejected one do not count */
    bool keep_going;     /* each case earns points of its own, so a failure must not skip the rest */
    bool first_error;    /* its verdict is that of the first rejected part, not of the worst */
    const char
        *grader;      /* the flags for the package's own grader, if that decides in place of all the above */
    const char *path; /* of a folder */
    double parts;     /* how many a folder has */
} Rule;

/* The texts in it are borrowed. */
typedef struct {
    Rule rule;
    GArray *within;      /* of Rule: those of the folders round the group, outermost first */
    GPtrArray *required; /* the names of the groups that must pass for it to score */
} Scoring;

static inline Scoring scoring_empty(void)
{
    return (Scoring){.within = g_array_new(false, false, sizeof(Rule)), .required = g_ptr_array_new()};
}

static inline void scoring_clear(Scoring *scoring)
{
    g_clear_pointer(&scoring->within, g_array_unref);
    g_clear_pointer(&scoring->required, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scoring, scoring_clear)
