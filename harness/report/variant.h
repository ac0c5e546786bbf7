/* One solution's ratios to the baseline over all the inputs of a problem, by the measure that ranks them. */
#pragma once

#include "harness/report/timing.h"

/* On one input. Either may be NULL. */
typedef struct {
    const json_t *timed, *comparison;
} Entry;

typedef struct {
    const char *name;
    bool is_baseline;
    bool has_gaps;          /* it has a time with no ratio, as where the baseline failed */
    size_t ratios, unsure;  /* the second counts those that show no difference */
    double mean, low, high; /* geometric, of the ratios and of their intervals' ends; 1 for the baseline */
    const json_t *trouble;  /* a result that has a failing verdict in place of a ratio, or NULL */
    const Entry *worst;     /* or NULL */
    Entry entries[];        /* one for each input */
} Variant;

/* Each solution but the old selves, in the order given. Free the list. */
GPtrArray *variants_of(const ProblemTimings *problem);

/* For g_ptr_array_sort: the fastest first, and last those that lack a time on some input. */
int variant_best_first(const void *first, const void *second);

/* The one that is surely the fastest on an input, or NULL. */
const Variant *variant_fastest_on(const ProblemTimings *problem, const GPtrArray *variants, size_t input);

/* Says which to use, if these ratios rank them. */
void variant_advice(Page *page, const ProblemTimings *problem, const GPtrArray *variants);
