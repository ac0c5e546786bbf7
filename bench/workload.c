#include "bench/workload.h"

#include <glib/gstdio.h>

#include "bench/family.h"
#include "harness/base/files.h"

/* The usual side is the largest that `set` finishes in time. A comparison of two builds needs many more runs
 * of each solver, so it takes smaller boards. */
enum { USUAL_SIDE = 2048, AGAINST_SIDE = 512, MOST_CASES = 3 };

void workload_unload(Workload *workload)
{
    g_clear_pointer(&workload->board, board_free);
    g_clear_pointer(&workload->input, g_bytes_unref);
    g_clear_pointer(&workload->answer, g_bytes_unref);
}

static void workload_free(void *data)
{
    Workload *workload = data;
    workload_unload(workload);
    g_free(workload->label);
    g_free(workload->family);
    g_free(workload);
}

GPtrArray *workloads_new(void)
{
    return g_ptr_array_new_with_free_func(workload_free);
}

static Workload *add(GPtrArray *workloads, Workload workload)
{
    g_ptr_array_add(workloads, g_memdup2(&workload, sizeof workload));
    return workloads->pdata[workloads->len - 1];
}

static bool add_file(GPtrArray *workloads, Lineup *lineup, const char *path, GError **error)
{
    Workload *workload = add(workloads, (Workload){lineup, g_strdup(path)});
    const Problem *problem = lineup->problem;
    if (problem->puzzle) {
        workload->board = board_load(problem->puzzle, path, error);
        if (workload->board)
            workload->size = (Size){workload->board->rows, workload->board->cols};
        return workload->board;
    }
    workload->input = file_read(path, CASE_MOST_BYTES, error);
    if (!workload->input || !problem->signature)
        return workload->input;
    g_autoptr(GBytes) arguments = problem_arguments(problem, workload->input, path, error);
    return arguments;
}

static goffset input_size(const Case *test)
{
    GStatBuf status;
    return test->input_path && g_stat(test->input_path, &status) == 0 ? status.st_size : 0;
}

static int larger_first(const void *a, const void *b)
{
    goffset x = input_size(*(Case *const *)a), y = input_size(*(Case *const *)b);
    return (x < y) - (x > y);
}

/* The largest ones: small cases would time little but the start of the process. */
static void add_cases(GPtrArray *workloads, Lineup *lineup)
{
    g_autoptr(GPtrArray) cases = g_ptr_array_new();
    g_ptr_array_extend(cases, lineup->problem->cases, NULL, NULL);
    g_ptr_array_sort(cases, larger_first);
    for (size_t i = 0; i < MIN(cases->len, MOST_CASES); i++) {
        const Case *test = cases->pdata[i];
        add(workloads, (Workload){lineup, g_strdup(test->name), .test = test});
    }
}

static bool site_has(const Puzzle *puzzle, const char *spec, guint64 seed)
{
    g_autoptr(Board) board = family_board(spec, puzzle->max_side, puzzle->max_side, seed, NULL);
    return board && !puzzle->beyond_site(board);
}

/* Users' programs were written for the site, so unless they ask they get no board that it would not give. */
static void add_family(GPtrArray *workloads, Lineup *lineup, const char *spec, const BenchOptions *options)
{
    const Puzzle *puzzle = lineup->problem->puzzle;
    bool for_site = !lineup_only_solvers(lineup);
    if (for_site && !options->families && !site_has(puzzle, spec, options->seed))
        return;
    size_t side = for_site ? puzzle->max_side : options->against ? AGAINST_SIDE : USUAL_SIDE;
    for (size_t i = 0; i < MAX(1, options->sizes->len); i++) {
        Size size = options->sizes->len ? g_array_index(options->sizes, Size, i) : (Size){side, side};
        char *label = g_strdup_printf("%s %zux%zu", spec, size.rows, size.cols);
        add(workloads, (Workload){lineup, label, g_strdup(spec), size});
    }
}

static bool add_families(GPtrArray *workloads, Lineup *lineup, const BenchOptions *options, bool alone,
                         GError **error)
{
    const Problem *problem = lineup->problem;
    if (!problem->puzzle)
        return fault_input(error, "%s has no families of boards; give inputs with --board FILE",
                           problem->name);
    g_auto(GStrv) specs = options->families ? g_strdupv(options->families) : family_specs(problem->puzzle);
    for (GStrv spec = specs; *spec; spec++) {
        const Family *family = family_named(*spec, error);
        if (!family)
            return false;
        if (family->puzzle == problem->puzzle)
            add_family(workloads, lineup, *spec, options);
        else if (alone)
            return fault_input(error, "%s is a family of %s, not of %s", *spec, family->puzzle->name,
                               problem->name);
    }
    return true;
}

bool workloads_add(GPtrArray *workloads, Lineup *lineup, const BenchOptions *options, bool alone,
                   GError **error)
{
    for (GStrv path = options->boards; path && *path; path++)
        if (!add_file(workloads, lineup, *path, error))
            return false;
    if (options->families || options->sizes->len || (!options->boards && lineup->problem->puzzle))
        return add_families(workloads, lineup, options, alone, error);
    if (!options->boards)
        add_cases(workloads, lineup);
    return true;
}

bool workload_load(Workload *workload, guint64 seed, GError **error)
{
    const Problem *problem = workload->lineup->problem;
    if (workload->test) {
        workload->input = case_input(problem, workload->test, error);
        workload->answer = workload->input ? case_answer(problem, workload->test, error) : NULL;
        return workload->answer;
    }
    if (!problem->puzzle)
        return true;
    if (workload->family)
        workload->board =
            family_board(workload->family, workload->size.rows, workload->size.cols, seed, error);
    if (!workload->board)
        return false;
    Answer answer;
    if (!puzzle_baseline(problem->puzzle)->solve(workload->board, 1, &answer))
        return fault_judge(error, "out of memory for the answer to %s", workload->label);
    workload->answer = answer_text(problem->puzzle, answer);
    if (!lineup_only_solvers(workload->lineup))
        workload->input = board_text(problem->puzzle, workload->board, BOARD_JSON);
    return true;
}
