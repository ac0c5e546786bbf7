/* What one solution got on one problem: the part of a saved run that scoring and verify reason about. */
#pragma once

#include "harness/base/verdict.h"
#include "harness/problem/scoring.h"

typedef struct {
    Verdict verdict;
    double score;
    double most; /* INFINITY where there is no bound */
} Summary;

typedef struct {
    const char *name, *group;
    Verdict verdict;
    double score; /* that a validator gave, or NAN */
    double cpu_ms;
    const char *message, *note; /* empty where there is none */
    bool discarded;             /* it follows its group's first failure, so it counts as never run */
} CaseGrade;

typedef struct {
    const char *name;
    Scoring scoring;
    double case_count; /* in the whole problem; a shard or a choice of cases holds fewer */
    Verdict expected;
    Summary summary;
} GroupGrade;

typedef struct {
    json_t *run; /* which holds its texts */
    const char *compile_error;
    GPtrArray *groups, *cases; /* of GroupGrade and CaseGrade, in the run's order */
    Summary summary;
    Verdict expected;
    bool as_expected;
} Grade;

/* A field that is missing or damaged reads as empty, zero or SKIP. */
Grade *grade_read(json_t *run);
void grade_free(Grade *grade);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Grade, grade_free)

/* A package's own grader. `ask` gives the verdict and score for `parts`, which are of Summary. */
typedef struct {
    Summary (*ask)(void *data, const char *flags, const GArray *parts);
    void *data;
} Grader;

/* Reads the run, scores it and writes the summaries back. A live run and joined shards both come this way, so
 * they cannot differ. Unless `keep_going`, every case after a group's first failure becomes a bare SKIP.
 * `grader` may be NULL, and then what needs one scores nothing. */
void grade_run(json_t *run, bool keep_going, const Grader *grader);

/* A group's `scoring` field. */
json_t *scoring_json(const Scoring *scoring);
