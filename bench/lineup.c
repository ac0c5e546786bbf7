#include "bench/lineup.h"

#include "harness/base/paths.h"
#include "harness/base/text.h"
#include "harness/judge/time_limit.h"

const Solver *puzzle_baseline(const Puzzle *puzzle)
{
    const Solver *array = solver_find(puzzle, "array");
    return array ? array : solver_find(puzzle, "scan");
}

static bool find_entrant(const Lineup *lineup, const char *name, size_t *index)
{
    for (*index = 0; *index < lineup->entrants->len; ++*index)
        if (g_str_equal(lineup_entrant(lineup, *index)->name, name))
            return true;
    return false;
}

/* Solvers of both builds are run alike, as executables. */
static bool add_solver(Lineup *lineup, size_t place, const char *build, const char *solver, bool old,
                       GError **error)
{
    Entrant entrant = {.name = g_strconcat(old ? "old:" : "", solver, NULL), .solver = solver, .old = old};
    entrant.program = program_build(build, &(BuildOptions){0}, lineup->runner, error);
    g_array_insert_val(lineup->entrants, (guint)place, entrant);
    return entrant.program;
}

static bool add_solution(Lineup *lineup, const char *name, GError **error)
{
    size_t index;
    if (find_entrant(lineup, name, &index))
        return true;
    const Solver *solver = lineup->problem->puzzle ? solver_find(lineup->problem->puzzle, name) : NULL;
    if (solver)
        return add_solver(lineup, lineup->entrants->len, path_self(), solver->name, false, error);
    Entrant entrant = {g_strdup(name), trial_program(lineup->problem, name, false, lineup->runner, error)};
    g_array_append_val(lineup->entrants, entrant);
    return entrant.program;
}

/* Tries the solver on a tiny board, which unlike `list` needs no file beside the program. */
static bool look_for_solver(const char *build, const Puzzle *puzzle, Entrant *entrant, Runner *open,
                            GError **error)
{
    char *argv[] = {(char *)build, "solve",    (char *)puzzle->name,
                    "-",           "--solver", (char *)entrant->solver,
                    "--json",      "-",        NULL};
    static const char BOARD[] = "..\n#.\n";
    g_autoptr(GBytes) board = g_bytes_new_static(BOARD, strlen(BOARD));
    Job job = {.argv = argv,
               .input = board,
               .limits = {DEFAULT_LIMITS.seconds, .output_mib = DEFAULT_LIMITS.output_mib}};
    g_auto(Outcome) outcome = {0};
    bool ran = runner_run(open, &job, &outcome, NULL);
    g_autofree char *printed = ran ? text_cut(outcome.out, 1000) : NULL;
    if (!ran || (outcome_ok(&outcome) && !strstr(printed, "solve_ms")))
        return fault_input(error, "--against takes another build of gridjudge, and %s is not one", build);
    entrant->unmatched = outcome.ending == END_EXITED && outcome.code == FAULT_INPUT;
    return true;
}

static bool pair_with_namesakes(Lineup *lineup, const char *against, Runner *open, GError **error)
{
    g_autofree char *build = g_canonicalize_filename(against, NULL);
    bool solvers = false;
    for (size_t i = 0; i < lineup->entrants->len; i++)
        solvers |= lineup_entrant(lineup, i)->solver != NULL;
    if (!solvers)
        return fault_input(error,
                           "--against %s: it compares built-in solvers with another build of gridjudge, and "
                           "none takes part; to compare files of your own, use --baseline",
                           against);
    for (size_t i = 0; i < lineup->entrants->len; i++) {
        Entrant *entrant = lineup_entrant(lineup, i);
        if (entrant->solver && !look_for_solver(build, lineup->problem->puzzle, entrant, open, error))
            return false;
        if (!entrant->solver || entrant->unmatched)
            continue;
        g_array_append_vals(lineup->pairs, &(Pair){i, i + 1}, 1);
        if (!add_solver(lineup, ++i, build, entrant->solver, true, error))
            return false;
    }
    return true;
}

/* The one asked for; else the puzzle's, if it takes part; else the first. */
static void pair_with_baseline(Lineup *lineup, const char *name)
{
    const Puzzle *puzzle = lineup->problem->puzzle;
    size_t baseline;
    if (!find_entrant(lineup, name ? name : puzzle ? puzzle_baseline(puzzle)->name : "", &baseline))
        baseline = 0;
    for (size_t i = 0; i < lineup->entrants->len; i++)
        if (i != baseline && !lineup_entrant(lineup, i)->old)
            g_array_append_vals(lineup->pairs, &(Pair){i, baseline}, 1);
}

static bool add_solutions(Lineup *lineup, char *const *solutions, GError **error)
{
    const Problem *problem = lineup->problem;
    if (!*solutions && !problem->puzzle)
        return fault_input(error, "%s has no built-in solvers; name the solutions to time", problem->name);
    if (!*solutions)
        for (const Solver *const *solver = problem->puzzle->solvers; *solver; solver++)
            if (!add_solution(lineup, (*solver)->name, error))
                return false;
    for (; *solutions; solutions++)
        if (!add_solution(lineup, *solutions, error))
            return false;
    return true;
}

static void entrant_clear(void *data)
{
    Entrant *entrant = data;
    g_free(entrant->name);
    g_clear_pointer(&entrant->program, program_free);
}

Lineup *lineup_new(const char *problem, char *const *solutions, const BenchOptions *options, Runner *open,
                   GError **error)
{
    g_autoptr(Lineup) lineup = g_new0(Lineup, 1);
    lineup->entrants = g_array_new(false, false, sizeof(Entrant));
    g_array_set_clear_func(lineup->entrants, entrant_clear);
    lineup->pairs = g_array_new(false, false, sizeof(Pair));
    lineup->problem = problem_load_timed(problem, options->time_limit, error);
    lineup->runner = lineup->problem ? trial_runner(lineup->problem, error) : NULL;
    lineup->checker =
        lineup->runner ? checker_new(lineup->problem, &(CheckOptions){0}, lineup->runner, error) : NULL;
    if (!lineup->checker || !add_solutions(lineup, solutions, error) ||
        (options->baseline && !add_solution(lineup, options->baseline, error)) ||
        (options->against && !pair_with_namesakes(lineup, options->against, open, error)))
        return NULL;
    if (options->baseline || !options->against)
        pair_with_baseline(lineup, options->baseline);
    return g_steal_pointer(&lineup);
}

void lineup_free(Lineup *lineup)
{
    g_array_unref(lineup->entrants);
    g_array_unref(lineup->pairs);
    g_clear_pointer(&lineup->checker, checker_free);
    g_clear_pointer(&lineup->runner, runner_free);
    g_clear_pointer(&lineup->problem, problem_free);
    g_free(lineup);
}

bool lineup_only_solvers(const Lineup *lineup)
{
    for (size_t i = 0; i < lineup->entrants->len; i++)
        if (!lineup_entrant(lineup, i)->solver)
            return false;
    return true;
}
