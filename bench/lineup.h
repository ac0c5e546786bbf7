/* Who is timed on a problem, and who is compared with whom. */
#pragma once

#include "bench/bench.h"
#include "harness/judge/legal.h"

typedef struct {
    char *name;
    Program *program;   /* for a solver, the gridjudge that has it */
    char *solver;       /* its name there, or NULL for a user's program */
    bool old;           /* of the --against build, or the --base commit */
    bool is_new;        /* that build or commit lacks it */
    char *base_commit;  /* what --base stands for in its repository, or NULL */
    size_t too_slow_at; /* the size at which it last ran out of time, or 0 */
    int times_too_slow; /* in a row, at that size */
} Candidate;

typedef struct {
    Candidate *solution, *baseline;
} Pair;

typedef struct {
    const BenchOptions *options;
    Problem *problem;
    Context *context;
    Legal *legal;       /* NULL unless it draws the problem's inputs */
    Program *generator; /* or NULL */
    GPtrArray *candidates;
    size_t solvers; /* how many of those are built in */
    GArray *pairs;  /* of Pair */
} Lineup;

/* `uncontained` is a runner for asking the --against build. */
Lineup *lineup_new(const char *problem, const BenchOptions *options, Runner *uncontained, GError **error);
void lineup_free(Lineup *lineup);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lineup, lineup_free)

static inline bool lineup_only_solvers(const Lineup *lineup)
{
    return lineup->solvers == lineup->candidates->len;
}

/* Whether its runs tell the solve alone. */
static inline bool candidate_reports_solve(const Candidate *candidate)
{
    return candidate->solver || candidate->program->called;
}
