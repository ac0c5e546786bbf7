#include "bench/lineup.h"

#include "harness/base/command.h"
#include "harness/base/paths.h"
#include "harness/base/text.h"
#include "harness/judge/time_limit.h"
#include "harness/result/result.h"

/* Its index, or -1. */
static int find_candidate(const Lineup *lineup, const char *name)
{
    for (guint i = 0; i < lineup->candidates->len; i++)
        if (g_str_equal(((Candidate *)lineup->candidates->pdata[i])->name, name))
            return (int)i;
    return -1;
}

/* Solvers of both builds are run alike, as executables. */
static bool add_solver(Lineup *lineup, size_t place, const char *build, const char *solver, bool old,
                       GError **error)
{
    Candidate candidate = {
        .name = g_strconcat(old ? OLD_PREFIX : "", solver, NULL), .solver = g_strdup(solver), .old = old};
    candidate.program = program_build(build, &(BuildOptions){0}, lineup->context->runner, error);
    g_ptr_array_insert(lineup->candidates, (int)place, g_memdup2(&candidate, sizeof candidate));
    lineup->solvers++;
    return candidate.program;
}

static bool add_solution(Lineup *lineup, const char *name, GError **error)
{
    if (find_candidate(lineup, name) >= 0)
        return true;
    if (puzzle_has_solver(lineup->problem->puzzle, name, NULL))
        return add_solver(lineup, lineup->candidates->len, path_self(), name, false, error);
    Candidate candidate = {.name = g_strdup(name), .program = context_build(lineup->context, name, error)};
    g_ptr_array_add(lineup->candidates, g_memdup2(&candidate, sizeof candidate));
    return candidate.program;
}

/* Tries the solver on a tiny input, which unlike `list` needs no file beside the program. */
static bool look_for_solver(const char *build, const Puzzle *puzzle, Candidate *candidate,
                            Runner *uncontained, GError **error)
{
    g_auto(GStrv) argv =
        command_line(build, "solve", puzzle_name(puzzle), "-", "--solver", candidate->solver, "--json", "-");
    g_autoptr(GBytes) text = puzzle_tiny_input(puzzle);
    Job job = {.argv = argv,
               .input = text,
               .limits = {.seconds = DEFAULT_LIMITS.seconds, .output_mib = DEFAULT_LIMITS.output_mib}};
    g_auto(Outcome) outcome = {0};
    bool ran = runner_run(uncontained, &job, &outcome, NULL);
    g_autofree char *printed = ran ? text_cut(outcome.out, 1000) : NULL;
    if (!ran || (outcome_ok(&outcome) && !strstr(printed, "solve_ms")))
        return fault_input(error, "--against takes another build of gridjudge, and %s is not one", build);
    candidate->unmatched = outcome.ending == END_EXITED && outcome.code == FAULT_INPUT;
    return true;
}

static bool pair_with_namesakes(Lineup *lineup, const char *against, Runner *uncontained, GError **error)
{
    g_autofree char *build = g_canonicalize_filename(against, NULL);
    if (!lineup->solvers)
        return fault_input(error,
                           "--against %s: it compares built-in solvers with another build of gridjudge, and "
                           "none takes part; to compare files of your own, use --baseline",
                           against);
    for (size_t i = 0; i < lineup->candidates->len; i++) {
        Candidate *candidate = lineup->candidates->pdata[i];
        if (candidate->solver &&
            !look_for_solver(build, lineup->problem->puzzle, candidate, uncontained, error))
            return false;
        if (!candidate->solver || candidate->unmatched)
            continue;
        g_array_append_vals(lineup->pairs, &(Pair){.solution = i, .baseline = i + 1}, 1);
        if (!add_solver(lineup, ++i, build, candidate->solver, true, error))
            return false;
    }
    return true;
}

/* The one asked for; else the puzzle's, if it takes part; else the first. */
static void pair_with_baseline(Lineup *lineup, const char *name)
{
    const Puzzle *puzzle = lineup->problem->puzzle;
    int found = find_candidate(lineup, name ? name : puzzle ? puzzle_baseline(puzzle) : "");
    size_t baseline = (size_t)MAX(found, 0);
    for (size_t i = 0; i < lineup->candidates->len; i++)
        if (i != baseline && !((Candidate *)lineup->candidates->pdata[i])->old)
            g_array_append_vals(lineup->pairs, &(Pair){.solution = i, .baseline = baseline}, 1);
}

static bool add_solutions(Lineup *lineup, char *const *solutions, GError **error)
{
    const Problem *problem = lineup->problem;
    if (!*solutions && !problem->puzzle)
        return fault_input(error, "%s has no built-in solvers; name the solutions to time", problem->name);
    g_auto(GStrv) solvers = *solutions ? NULL : puzzle_solvers(problem->puzzle);
    EACH_WORD (name, solvers ? solvers : solutions)
        if (!add_solution(lineup, name, error))
            return false;
    return true;
}

static void candidate_free(void *data)
{
    Candidate *candidate = data;
    g_free(candidate->name);
    g_free(candidate->solver);
    g_clear_pointer(&candidate->program, program_free);
    g_free(candidate);
}

Lineup *lineup_new(const char *problem, const BenchOptions *options, Runner *uncontained, GError **error)
{
    g_autoptr(Lineup) lineup = g_new0(Lineup, 1);
    lineup->options = options;
    lineup->candidates = g_ptr_array_new_with_free_func(candidate_free);
    lineup->pairs = g_array_new(false, false, sizeof(Pair));
    lineup->problem = problem_load_timed(problem, options->time_limit, error);
    ContextOptions conditions = {.seconds = options->time_limit};
    lineup->context = lineup->problem ? context_new(lineup->problem, conditions, error) : NULL;
    if (!lineup->context || !context_prepare(lineup->context, error) ||
        !add_solutions(lineup, options->solutions, error) ||
        (options->baseline && !add_solution(lineup, options->baseline, error)) ||
        (options->against && !pair_with_namesakes(lineup, options->against, uncontained, error)))
        return NULL;
    if (options->baseline || !options->against)
        pair_with_baseline(lineup, options->baseline);
    return g_steal_pointer(&lineup);
}

void lineup_free(Lineup *lineup)
{
    g_ptr_array_unref(lineup->candidates);
    g_array_unref(lineup->pairs);
    g_clear_pointer(&lineup->context, context_free);
    g_clear_pointer(&lineup->problem, problem_free);
    g_free(lineup);
}
