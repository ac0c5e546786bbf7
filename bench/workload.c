#include "bench/workload.h"

#include "harness/input/generator.h"
#include "harness/judge/draw.h"
#include "harness/judge/reference.h"

enum { SHRINK = 4, LEAST_SIZE = 8 };

Workload *workload_like(const Workload *workload, Shape shape, guint64 seed)
{
    Workload *like = g_new(Workload, 1);
    const char *family = workload->family;
    *like = (Workload){.lineup = workload->lineup,
                       .candidates = g_ptr_array_new(),
                       .label = shape.cols ? g_strdup_printf("%s %zux%zu", family, shape.rows, shape.cols)
                                           : g_strdup_printf("%s %zu", family, shape.rows),
                       .family = g_strdup(family),
                       .shape = shape,
                       .seed = seed,
                       .size = shape.rows * MAX(shape.cols, 1)};
    return like;
}

Shape workload_smaller_shape(const Workload *workload)
{
    Shape smaller = {.rows = workload->shape.rows / SHRINK, .cols = workload->shape.cols / SHRINK};
    bool ours = workload->family && !workload->lineup->options->sizes->len;
    return ours && smaller.rows >= LEAST_SIZE ? smaller : (Shape){0};
}

static Input *draw(const Workload *workload, GError **error)
{
    const Lineup *lineup = workload->lineup;
    Inputs inputs = lineup->problem->inputs;
    if (!lineup->generator)
        return draw_legal(lineup->legal, inputs, workload->family, workload->shape, workload->seed, error);
    return generator_draw(lineup->generator, lineup->context->runner, context_helper_limits(lineup->context),
                          inputs, workload->seed, workload->size, error);
}

static bool ask_reference(Workload *workload, GError **error)
{
    const Context *context = workload->lineup->context;
    Trial trial = reference_trial(context, workload->text);
    workload_fit_trial(workload, &trial);
    return reference_ask(&trial, context->runner, &workload->answer, error) &&
           reference_check(&trial, context->runner, workload->answer, error);
}

/* An answer may well be as long as its input, which may be far longer than the problem foresees. */
void workload_fit_trial(const Workload *workload, Trial *trial)
{
    trial->checked = workload->family;
    if (workload->text && !workload->test)
        trial->limits.output_mib += 2 * g_bytes_get_size(workload->text) >> 20;
}

bool workload_load(Workload *workload, GError **error)
{
    const Lineup *lineup = workload->lineup;
    const Problem *problem = lineup->problem;
    if (workload->test) {
        workload->text = case_input(problem, workload->test, error);
        workload->answer = workload->text ? case_answer(problem, workload->test, error) : NULL;
        return workload->answer;
    }
    if (workload->family)
        workload->input = draw(workload, error);
    if (!workload->input)
        return false;
    if (!lineup_only_solvers(lineup) || lineup->context->reference)
        workload->text = input_text(workload->input, FORM_CASE);
    if (lineup->context->reference)
        return ask_reference(workload, error);
    if (!problem->puzzle)
        return true;
    workload->answer = puzzle_solve(workload->input, puzzle_baseline(problem->puzzle), error);
    return workload->answer;
}

void workload_unload(Workload *workload)
{
    g_clear_pointer(&workload->input, input_unref);
    g_clear_pointer(&workload->text, g_bytes_unref);
    g_clear_pointer(&workload->answer, g_bytes_unref);
}

void workload_free(Workload *workload)
{
    workload_unload(workload);
    g_ptr_array_unref(workload->candidates);
    g_free(workload->label);
    g_free(workload->family);
    g_free(workload);
}
