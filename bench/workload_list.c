/* Which inputs a run is timed on. */
#include <glib/gstdio.h>

#include "bench/workload.h"
#include "harness/base/command.h"
#include "harness/base/text.h"

/* A comparison of two builds needs many more runs of each solver, and valgrind is slow, so those take smaller
 * boards. */
enum { USUAL_SIDE = 2048, SMALLER_SIDE = 512, MOST_CASES = 3 };

static void add(GPtrArray *workloads, Workload *workload)
{
    workload->index = workloads->len;
    g_ptr_array_extend(workload->candidates, workload->lineup->candidates, NULL, NULL);
    g_ptr_array_add(workloads, workload);
}

static void add_stored(GPtrArray *workloads, Lineup *lineup, const char *label, const Case *test,
                       Input *input)
{
    Workload workload = {.lineup = lineup,
                         .candidates = g_ptr_array_new(),
                         .label = g_strdup(label),
                         .test = test,
                         .input = input};
    if (input) {
        workload.shape = input->shape;
        workload.size = input->shape.rows * MAX(input->shape.cols, 1);
    }
    add(workloads, g_memdup2(&workload, sizeof workload));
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
    bool only_examples = true;
    EACH_ITEM (const Case, test, cases)
        only_examples &= case_is_example(test);
    if (only_examples && problem_states_inputs(lineup->problem))
        say("only the examples are timed; --size max draws an input of full size");
    for (size_t i = 0; i < MIN(cases->len, MOST_CASES); i++) {
        const Case *test = cases->pdata[i];
        add_stored(workloads, lineup, test->name, test, NULL);
    }
}

/* Makes a --size what this problem's inputs take, before any time is spent on the others. */
static bool fit_size(const Lineup *lineup, Shape *shape, GError **error)
{
    Inputs inputs = lineup->problem->inputs;
    bool boards = lineup->problem->puzzle && !lineup->generator;
    if (!shape->rows && lineup->generator && !inputs.largest.rows)
        return fault_input(error, "--generator needs --size N: it is given a seed and that size");
    if (!shape->rows)
        *shape = (Shape){.rows = inputs.largest.rows, .cols = boards ? inputs.largest.cols : 0};
    if (boards) {
        shape->cols = shape->cols ? shape->cols : shape->rows;
        return shape->rows <= PUZZLE_MOST_SIDE ||
               fault_input(error, "--size takes N or ROWSxCOLS, each from 1 to %zu, not '%zu'",
                           PUZZLE_MOST_SIDE, shape->rows);
    }
    if (shape->cols)
        return fault_input(error, "--size takes one number here; ROWSxCOLS is for the built-in boards");
    return lineup->generator || shape->rows <= inputs.largest.rows ||
           fault_input(error, "--size %zu: %s is at most %zu; raise that bound in " INPUTS_FILE, shape->rows,
                       inputs.size_name ? inputs.size_name : "the size", inputs.largest.rows);
}

static bool add_sizes(GPtrArray *workloads, Lineup *lineup, const char *family, GError **error)
{
    const BenchOptions *options = lineup->options;
    size_t side = options->against || options->counting ? SMALLER_SIDE : USUAL_SIDE;
    Shape usual = {.rows = lineup_only_solvers(lineup) && !lineup->generator ? side : 0};
    for (size_t i = 0; i < MAX(1, options->sizes->len); i++) {
        Shape shape = options->sizes->len ? g_array_index(options->sizes, Shape, i) : usual;
        if (!fit_size(lineup, &shape, error))
            return false;
        add(workloads,
            workload_like(&(Workload){.lineup = lineup, .family = (char *)family}, shape, options->seed));
    }
    return true;
}

static bool site_has(Inputs inputs, const char *family, guint64 seed)
{
    g_autoptr(Input) input = input_draw(inputs, family, inputs.largest, seed, NULL);
    return input && !input_flaw(input);
}

static bool add_boards(GPtrArray *workloads, Lineup *lineup, const char *family, GError **error)
{
    const BenchOptions *options = lineup->options;
    const Problem *problem = lineup->problem;
    const Puzzle *owner = puzzle_of_family(family, error);
    if (!owner)
        return false;
    if (owner != problem->puzzle)
        return options->problems[1] || /* it is meant for another problem that takes part */
               fault_input(error, "%s is a family of %s, not of %s", family, puzzle_name(owner),
                           problem->name);
    /* Users' programs were written for the site, so unless they ask they get no board that it would not give.
     */
    if (!lineup_only_solvers(lineup) && !options->families &&
        !site_has(problem->inputs, family, options->seed))
        return true;
    return add_sizes(workloads, lineup, family, error);
}

static bool add_declared(GPtrArray *workloads, Lineup *lineup, const char *family, GError **error)
{
    Inputs inputs = lineup->problem->inputs;
    g_auto(GStrv) known = inputs.type->families(inputs);
    g_autofree char *names = g_strjoinv(", ", known);
    if (word_index((const char *const *)known, family) < 0)
        return fault_input(error, "%s has no family '%s'; the known ones are %s, and all",
                           lineup->problem->name, family, names);
    return add_sizes(workloads, lineup, family, error);
}

static bool add_families(GPtrArray *workloads, Lineup *lineup, GError **error)
{
    const Problem *problem = lineup->problem;
    if (!problem->inputs.type->families)
        return fault_input(error,
                           "%s does not say how to draw its inputs. Write an " INPUTS_FILE " there, or give "
                           "--generator PROGRAM or --input FILE",
                           problem->name);
    lineup->legal = legal_new(lineup->context, error);
    if (!lineup->legal)
        return false;
    GStrv asked = lineup->options->families;
    g_auto(GStrv) known = problem->inputs.type->families(problem->inputs);
    bool all = asked ? word_index((const char *const *)asked, "all") >= 0 : problem->puzzle != NULL;
    g_auto(GStrv) families = all || asked ? g_strdupv(all ? known : asked) : command_line(known[0]);
    EACH_WORD (family, families)
        if (!(problem->puzzle ? add_boards : add_declared)(workloads, lineup, family, error))
            return false;
    return true;
}

static bool add_generated(GPtrArray *workloads, Lineup *lineup, const char *name, GError **error)
{
    lineup->generator = program_build(name, &(BuildOptions){.package = true}, lineup->context->runner, error);
    return program_usable(lineup->generator, "generator", error) && add_sizes(workloads, lineup, name, error);
}

bool workloads_add(GPtrArray *workloads, Lineup *lineup, GError **error)
{
    const BenchOptions *options = lineup->options;
    Problem *problem = lineup->problem;
    EACH_WORD (path, options->files) {
        Input *input = input_load(problem->inputs, path, error);
        if (!input)
            return false;
        add_stored(workloads, lineup, path, NULL, input);
    }
    bool asked = options->generator || options->families || options->sizes->len;
    if (!asked && options->files)
        return true;
    if (!asked && !problem->puzzle && problem->cases->len) {
        add_cases(workloads, lineup);
        return true;
    }
    return problem_read_inputs(problem, error) &&
           (options->generator ? add_generated(workloads, lineup, options->generator, error)
                               : add_families(workloads, lineup, error));
}
