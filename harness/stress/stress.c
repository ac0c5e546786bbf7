#include "harness/stress/stress.h"

#include "harness/base/linux.h"
#include "harness/input/generator.h"
#include "harness/stress/record.h"
#include "harness/stress/search.h"

static bool can_search(const Problem *problem, const StressOptions *options, GError **error)
{
    bool compared = options->context.reference || options->solutions[1];
    if (problem->inputs.type->next || (options->generator && compared))
        return true;
    if (options->generator)
        return fault_input(
            error, "--generator needs --reference SOLUTION, which answers its inputs, or a second solution");
    return fault_input(error,
                       "%s has no " INPUTS_FILE " to draw inputs from. Write one%s. "
                       "Or give --generator PROGRAM, which is given a seed and prints an input, "
                       "with --reference SOLUTION, which answers it",
                       problem->name, problem->signature ? ", or import the problem's page" : "");
}

static bool build_solutions(const Context *context, char *const *names, GPtrArray *solutions, GError **error)
{
    bool all_bare = true;
    EACH_WORD (name, names) {
        Program *solution = context_build(context, name, error);
        if (!solution)
            return false;
        g_ptr_array_add(solutions, solution);
        all_bare &= solution->bare_arrays;
    }
    return !all_bare || solutions->len == 1 || context->reference || context->problem->puzzle ||
           fault_input(error, "a C function does not say how long its array is, so these cannot be compared "
                              "without a solution in another language");
}

static bool search_generated(const Context *context, const GPtrArray *solutions, const StressOptions *options,
                             const Program *maker, Findings *findings, GError **error)
{
    const Problem *problem = context->problem;
    g_autoptr(Generator) generator =
        generator_new(maker, context_helper_limits(context), problem->inputs, problem->signature);
    for (int i = cores(); i--;) {
        Runner *runner = context_new_runner(context, error);
        if (!runner)
            return false;
        generator_add_runner(generator, runner);
    }
    return search_run(context, solutions, generator_inputs(generator), options, findings, error);
}

json_t *stress_problem(const Problem *problem, const StressOptions *options, GBytes **input, GError **error)
{
    g_autoptr(Context) context =
        can_search(problem, options, error) ? context_new(problem, options->context, error) : NULL;
    if (!context || !context_prepare(context, error))
        return NULL;
    g_autoptr(Program) maker = NULL;
    if (options->generator) {
        maker = program_build(options->generator, &(BuildOptions){.package = true}, context->runner, error);
        if (!program_usable(maker, "generator", error))
            return NULL;
    }
    g_autoptr(GPtrArray) solutions = g_ptr_array_new_with_free_func((GDestroyNotify)program_free);
    if (!build_solutions(context, options->solutions, solutions, error))
        return NULL;
    bool compiled = true;
    EACH_ITEM (const Program, solution, solutions)
        compiled &= !solution->compile_error;
    g_auto(Findings) findings = findings_new();
    if (compiled && !(maker ? search_generated(context, solutions, options, maker, &findings, error)
                            : search_run(context, solutions, problem->inputs, options, &findings, error)))
        return NULL;
    const Attempt *found = findings.counterexample;
    *input = found && !attempt_reply(found)->loading ? g_bytes_ref(found->text) : NULL;
    return record_findings(context, solutions, options, &findings);
}
