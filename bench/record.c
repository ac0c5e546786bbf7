/* An experiment as rows of the result. */
#include "bench/experiment.h"
#include "harness/base/median.h"
#include "harness/base/text.h"

/* By whether instructions are counted. */
static const char *const MEASURE_NAMES[][MEASURES] = {{"process", "solve"},
                                                      {"instructions", "solve_instructions"}};

static json_t *numbers_json(const GArray *numbers, bool wanted)
{
    json_t *list = json_array();
    for (size_t i = 0; wanted && i < numbers->len; i++)
        json_array_append_new(list, json_real(doubles(numbers)[i]));
    return list;
}

static json_t *size_json(size_t size)
{
    return size ? json_integer((json_int_t)size) : NULL;
}

/* What results and comparisons both start with, and then `rest`, which it takes over. */
static json_t *row_for(const Workload *workload, const Subject *subject, json_t *rest)
{
    json_t *row = json_pack("{so so sI so}", "problem", text_json(workload->lineup->problem->name), "board",
                            text_json(workload->label), "index", (json_int_t)workload->index, "solution",
                            text_json(subject->candidate->name));
    json_object_update_new(row, rest);
    return row;
}

static void add_measures(json_t *row, const Subject *subject, bool counting)
{
    json_t *by_input = json_object();
    for (Measure measure = PROCESS; measure < MEASURES; measure++) {
        const char *name = MEASURE_NAMES[counting][measure];
        const GArray *samples = subject->samples[measure];
        if (counting && samples->len)
            json_object_set_new(row, name, json_integer((json_int_t)doubles(samples)[0]));
        if (subject->by_input[measure]->len)
            json_object_set_new(by_input, name, numbers_json(subject->by_input[measure], true));
    }
    if (json_object_size(by_input))
        json_object_set(row, "by_input", by_input);
    json_decref(by_input);
}

static json_t *subject_json(const Experiment *experiment, const Subject *subject)
{
    const Workload *workload = experiment->workload;
    const Candidate *candidate = subject->candidate;
    const char *remark = !candidate->is_new  ? NULL
                         : candidate->solver ? "new in this build"
                                             : "new since that commit";
    bool timed = subject->verdict == AC && !experiment->options->counting;
    const GArray *cpu_ms = subject->cpu_ms[PROCESS];
    json_t *row = json_pack(
        "{so so? so? so ss sb sb so so so sf sI}", "family", text_json(workload->family), "cells",
        size_json(workload->shape.rows * workload->shape.cols), "size", size_json(workload->size),
        "instead_of", text_json(workload->instead_of), "verdict", verdict_name(subject->verdict), "failed",
        experiment_fails(experiment, subject), "is_new", candidate->is_new, "message",
        text_json(subject->message ? subject->message : remark), "process_ms",
        numbers_json(subject->samples[PROCESS], timed), "solve_ms",
        numbers_json(subject->samples[SOLVE], timed), "cpu_ms",
        timed ? median(doubles(cpu_ms), cpu_ms->len) : 0, "memory_kib", (json_int_t)subject->memory_kib);
    if (subject->verdict == AC)
        add_measures(row, subject, experiment->options->counting);
    return row_for(workload, subject, row);
}

static json_t *comparison_json(const Experiment *experiment, const Comparison *comparison, Estimate estimate)
{
    static const char *const GATE_NAMES[] = {
        [GATE_OPEN] = NULL, [GATE_PASSED] = "passed", [GATE_UNSURE] = "unsure", [GATE_TRIPPED] = "tripped"};
    bool counting = experiment->options->counting;
    json_t *row = json_pack(
        "{so ss sf sf sf ss ss? si si}", "baseline", text_json(comparison->baseline->candidate->name),
        "measure", MEASURE_NAMES[counting][comparison->measure], "ratio", estimate.ratio, "low", estimate.low,
        "high", estimate.high, "verdict", estimate_verdict(estimate, counting ? COUNTED : TIMED), "gate",
        GATE_NAMES[comparison->gate], "rounds", (int)comparison->logs->len, "busy_rounds",
        (int)comparison->busy_rounds);
    return row_for(experiment->workload, comparison->solution, row);
}

void experiment_record(const Experiment *experiment, json_t *result)
{
    EACH_ITEM (const Subject, subject, experiment->subjects)
        if (!subject->left_out)
            json_array_append_new(json_object_get(result, "results"), subject_json(experiment, subject));
    EACH_ITEM (const Comparison, comparison, experiment->comparisons) {
        Estimate estimate = comparison->logs->len ? estimate_of(comparison->logs) : comparison->counted;
        if (comparison_alive(comparison) && estimate.ratio)
            json_array_append_new(json_object_get(result, "comparisons"),
                                  comparison_json(experiment, comparison, estimate));
    }
}
