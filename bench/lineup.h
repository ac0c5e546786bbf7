/* Who is timed on a problem, and who is compared with whom. */
#pragma once

#include "bench/bench.h"
#include "harness/judge/trial.h"

typedef struct {
    char *name;
    Program *program;   /* for a solver, the gridjudge that has it */
    char *solver;       /* its name there, or NULL for a user's program */
    bool old;           /* of the --against build */
    bool unmatched;     /* a solver that the --against build lacks */
    size_t too_slow_at; /* the fewest cells on which it has run out of time, or 0 */
} Candidate;

typedef struct {
    size_t solution, baseline; /* indices of candidates */
} Pair;

typedef struct {
    const BenchOptions *options;
    Problem *problem;
    Context *context;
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
