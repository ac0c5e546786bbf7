#include "bench/lineup.h"

#include "bench/old_copy.h"
#include "harness/base/command.h"
#include "harness/base/paths.h"
#include "harness/base/text.h"
#include "harness/judge/time_limit.h"
#include "harness/result/result.h"

static Candidate *find_candidate(const Lineup *lineup, const char *name)
{
    EACH_ITEM (Candidate, candidate, lineup->candidates)
        if (g_str_equal(candidate->name, name))
            return candidate;
    return NULL;
}

/* From the file `path`, which for a solver is a build of gridjudge: those of both builds are run alike. */
static Candidate *candidate_new(Lineup *lineup, const char *name, const char *path, bool solver,
                                GError **error)
{
    Candidate candidate = {.name = g_strdup(name), .solver = solver ? g_strdup(name) : NULL};
    candidate.program = solver ? program_build(path, &(BuildOptions){0}, lineup->context->runner, error)
                               : context_build(lineup->context, path, error);
    lineup->solvers += solver;
    return g_memdup2(&candidate, sizeof candidate);
}

static bool add_solution(Lineup *lineup, const char *name, GError **error)
{
    if (find_candidate(lineup, name))
        return true;
    bool solver = puzzle_has_solver(lineup->problem->puzzle, name, NULL);
    Candidate *candidate = candidate_new(lineup, name, solver ? path_self() : name, solver, error);
    g_ptr_array_add(lineup->candidates, candidate);
    if (candidate->program && candidate->program->jit && lineup->options->counting)
        return fault_input(error,
                           "cannot count the instructions of %s: its runtime compiles while it runs, so the "
                           "counts do not repeat. Use --measure time",
                           name);
    return candidate->program;
}

/* It goes right after the candidate at `place`, and is that one's baseline. */
static bool add_old_self(Lineup *lineup, size_t place, const char *path, GError **error)
{
    Candidate *own = lineup->candidates->pdata[place];
    Candidate *old = candidate_new(lineup, own->name, path, own->solver, error);
    g_free(old->name);
    old->name = g_strconcat(OLD_PREFIX, own->name, NULL);
    old->old = true;
    g_ptr_array_insert(lineup->candidates, (int)place + 1, old);
    g_array_append_vals(lineup->pairs, &(Pair){.solution = own, .baseline = old}, 1);
    return old->program;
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
    candidate->is_new = outcome.ending == END_EXITED && outcome.code == FAULT_INPUT;
    return true;
}

static bool pair_with_old_build(Lineup *lineup, const char *against, Runner *uncontained, GError **error)
{
    g_autofree char *build = g_canonicalize_filename(against, NULL);
    if (!lineup->solvers)
        return fault_input(error,
                           "--against %s: it compares built-in solvers with another build of gridjudge, and "
                           "none takes part; to compare files of your own, use --base or --baseline",
                           against);
    for (size_t i = 0; i < lineup->candidates->len; i++) {
        Candidate *candidate = lineup->candidates->pdata[i];
        if (!candidate->solver || candidate->old)
            continue;
        if (!look_for_solver(build, lineup->problem->puzzle, candidate, uncontained, error) ||
            (!candidate->is_new && !add_old_self(lineup, i, build, error)))
            return false;
    }
    return true;
}

static bool pair_with_old_files(Lineup *lineup, const char *ref, GError **error)
{
    if (lineup_only_solvers(lineup))
        return fault_input(
            error,
            "--base %s: it compares your own files with their old selves, and none takes part; "
            "for the built-in solvers, use make bench BASE= or --against",
            ref);
    for (size_t i = 0; i < lineup->candidates->len; i++) {
        Candidate *candidate = lineup->candidates->pdata[i];
        if (candidate->solver || candidate->old)
            continue;
        g_auto(OldCopy) copy = {0};
        if (!old_copy(candidate->name, ref, &copy, error) ||
            (copy.path && !add_old_self(lineup, i, copy.path, error)))
            return false;
        candidate->is_new = !copy.path;
        candidate->base_commit = g_steal_pointer(&copy.commit);
    }
    return true;
}

/* The one asked for; else the puzzle's, if it takes part; else the first. */
static void pair_with_baseline(Lineup *lineup, const char *name)
{
    const Puzzle *puzzle = lineup->problem->puzzle;
    Candidate *found = find_candidate(lineup, name ? name : puzzle ? puzzle_baseline(puzzle) : "");
    Candidate *baseline = found ? found : lineup->candidates->pdata[0];
    EACH_ITEM (Candidate, candidate, lineup->candidates)
        if (candidate != baseline && !candidate->old)
            g_array_append_vals(lineup->pairs, &(Pair){.solution = candidate, .baseline = baseline}, 1);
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
    g_free(candidate->base_commit);
    g_clear_pointer(&candidate->program, program_free);
    g_free(candidate);
}

Lineup *lineup_new(const char *problem, const BenchOptions *options, Runner *uncontained, GError **error)
{
    g_autoptr(Lineup) lineup = g_new0(Lineup, 1);
    lineup->options = options;
    lineup->candidates = g_ptr_array_new_with_free_func(candidate_free);
    lineup->pairs = g_array_new(false, false, sizeof(Pair));
    lineup->problem = problem_load(problem, error);
    if (!lineup->problem || !problem_has_one_step(lineup->problem,
                                                  "bench cannot time it, since it runs a solution alone on a "
                                                  "stored input. judge shows each solution's CPU time",
                                                  error))
        return NULL;
    time_limit_find(lineup->problem, options->time_limit);
    ContextOptions conditions = {.seconds = options->time_limit, .reference = options->reference};
    lineup->context = context_new(lineup->problem, conditions, error);
    if (!lineup->context || !context_prepare(lineup->context, error) ||
        !add_solutions(lineup, options->solutions, error) ||
        (options->baseline && !add_solution(lineup, options->baseline, error)) ||
        (options->base && !pair_with_old_files(lineup, options->base, error)) ||
        (options->against && !pair_with_old_build(lineup, options->against, uncontained, error)))
        return NULL;
    /* Counts do not rank different programs, so they get only the ratios that were asked for. */
    if (options->baseline || !(options->against || options->base || options->counting))
        pair_with_baseline(lineup, options->baseline);
    return g_steal_pointer(&lineup);
}

void lineup_free(Lineup *lineup)
{
    g_ptr_array_unref(lineup->candidates);
    g_array_unref(lineup->pairs);
    g_clear_pointer(&lineup->legal, legal_free);
    program_free(lineup->generator);
    g_clear_pointer(&lineup->context, context_free);
    g_clear_pointer(&lineup->problem, problem_free);
    g_free(lineup);
}
