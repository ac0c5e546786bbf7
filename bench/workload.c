#include "bench/workload.h"

#include <glib/gstdio.h>

/* The usual side is the largest that `set` finishes in time. A comparison of two builds needs many more runs
 * of each solver, so it takes smaller inputs. */
enum { USUAL_SIDE = 2048, AGAINST_SIDE = 512, MOST_CASES = 3 };

void workload_unload(Workload *workload)
{
    g_clear_pointer(&workload->input, input_unref);
    g_clear_pointer(&workload->text, g_bytes_unref);
    g_clear_pointer(&workload->answer, g_bytes_unref);
}

void workload_free(Workload *workload)
{
    workload_unload(workload);
    g_free(workload->label);
    g_free(workload->family);
    g_free(workload);
}

static void add(GPtrArray *workloads, Workload workload)
{
    workload.index = workloads->len;
    workload.cells = workload.shape.rows * workload.shape.cols;
    g_ptr_array_add(workloads, g_memdup2(&workload, sizeof workload));
}

static goffset case_bytes(const Case *test)
{
    GStatBuf status;
    return test->input_path && g_stat(test->input_path, &status) == 0 ? status.st_size : 0;
}

static int larger_first(const void *a, const void *b)
{
    goffset x = case_bytes(*(Case *const *)a), y = case_bytes(*(Case *const *)b);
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
        add(workloads, (Workload){.lineup = lineup, .label = g_strdup(test->name), .test = test});
    }
}

static bool site_has(Inputs inputs, const char *family, guint64 seed)
{
    g_autoptr(Input) input = input_draw(inputs, family, inputs.largest, seed, NULL);
    return input && !input_flaw(input);
}

/* Users' programs were written for the site, so unless they ask they get no input that it would not give. */
static void add_family(GPtrArray *workloads, Lineup *lineup, const char *family)
{
    const BenchOptions *options = lineup->options;
    Inputs inputs = lineup->problem->inputs;
    bool for_site = !lineup_only_solvers(lineup);
    if (for_site && !options->families && !site_has(inputs, family, options->seed))
        return;
    size_t side = options->against ? AGAINST_SIDE : USUAL_SIDE;
    Shape usual = for_site ? inputs.largest : (Shape){.rows = side, .cols = side};
    for (size_t i = 0; i < MAX(1, options->sizes->len); i++) {
        Shape shape = options->sizes->len ? g_array_index(options->sizes, Shape, i) : usual;
        char *label = g_strdup_printf("%s %zux%zu", family, shape.rows, shape.cols);
        add(workloads,
            (Workload){.lineup = lineup, .label = label, .family = g_strdup(family), .shape = shape});
    }
}

static bool add_families(GPtrArray *workloads, Lineup *lineup, GError **error)
{
    const BenchOptions *options = lineup->options;
    const Problem *problem = lineup->problem;
    Inputs inputs = problem->inputs;
    if (!inputs.type->families)
        return fault_input(error, "%s has no families of boards; give inputs with --board FILE",
                           problem->name);
    g_auto(GStrv) families = options->families ? g_strdupv(options->families) : inputs.type->families(inputs);
    EACH_WORD (family, families) {
        const Puzzle *owner = problem->puzzle ? puzzle_of_family(family, error) : NULL;
        if (problem->puzzle && !owner)
            return false;
        if (owner == problem->puzzle)
            add_family(workloads, lineup, family);
        else if (!options->problems[1]) /* no other problem takes part that it could be meant for */
            return fault_input(error, "%s is a family of %s, not of %s", family, puzzle_name(owner),
                               problem->name);
    }
    return true;
}

bool workloads_add(GPtrArray *workloads, Lineup *lineup, GError **error)
{
    const BenchOptions *options = lineup->options;
    EACH_WORD (path, options->files) {
        Input *input = input_load(lineup->problem->inputs, path, error);
        if (!input)
            return false;
        add(workloads,
            (Workload){.lineup = lineup, .label = g_strdup(path), .shape = input->shape, .input = input});
    }
    if (!options->files && !lineup->problem->cases->len)
        return fault_input(error,
                           "%s has no cases to time. Save an input from gridjudge gen --size max and give it "
                           "with --board FILE, or draw cases with gridjudge add --generate",
                           lineup->problem->name);
    if (options->families || options->sizes->len ||
        (!options->files && lineup->problem->inputs.type->families))
        return add_families(workloads, lineup, error);
    if (!options->files)
        add_cases(workloads, lineup);
    return true;
}

bool workload_load(Workload *workload, GError **error)
{
    const Problem *problem = workload->lineup->problem;
    guint64 seed = workload->lineup->options->seed;
    if (workload->test) {
        workload->text = case_input(problem, workload->test, error);
        workload->answer = workload->text ? case_answer(problem, workload->test, error) : NULL;
        return workload->answer;
    }
    if (workload->family)
        workload->input = input_draw(problem->inputs, workload->family, workload->shape, seed, error);
    if (!workload->input)
        return false;
    if (!lineup_only_solvers(workload->lineup))
        workload->text = input_text(workload->input, FORM_CASE);
    if (!problem->puzzle)
        return true;
    workload->answer = puzzle_solve(workload->input, puzzle_baseline(problem->puzzle), error);
    return workload->answer;
}
