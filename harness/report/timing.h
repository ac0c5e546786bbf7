/* Reading the timings of a bench result, and the parts of its report. All take parts of what result_safe
 * returns. */
#pragma once

#include "harness/report/page.h"

/* What these results are ranked by: the solve alone if all that were measured report it, else the process;
 * and instructions only if none was timed. It is the name that a comparison has as its `measure`. */
const char *timing_measure(const GPtrArray *results);

static inline bool measure_is_solve(const char *measure)
{
    return g_str_has_prefix(measure, "solve");
}

static inline bool measure_is_count(const char *measure)
{
    return g_str_has_suffix(measure, "instructions");
}

const char *measure_in_words(const char *measure); /* "whole process" */

/* "1.25 ms", or "31.1 M" instructions. */
const char *timing_amount(Page *page, double amount, const char *measure);

/* The label of the input that a result is for, though it may have been timed on a smaller one. */
const char *timing_input(const json_t *timed);

/* The end of an input's label: "4096x4096". */
const char *timing_size(const json_t *timed);

/* For g_ptr_array_sort: results on smaller inputs first. */
int timing_by_size(const void *a, const void *b);

/* "1.25× slower ±3%", "unsure -3…+7%", or with a wide interval "40.0× slower 12…133×"; for counts, "+3.1%".
 */
const char *timing_ratio(Page *page, const json_t *comparison);

/* The same with the baseline's name: "1.25× slower than array ±3%". */
const char *timing_ratio_to(Page *page, const json_t *comparison);

/* A bare ratio in the same words. */
const char *timing_factor(Page *page, double ratio, const char *measure);

/* A comparison as a sentence, with the ends of its interval. */
const char *timing_sentence(Page *page, const json_t *comparison);

/* Whether a comparison is of this result with some baseline. */
bool timing_compares(const json_t *comparison, const json_t *timed);

/* Whether the machine was so busy that its ratio is of CPU time. */
bool timing_was_busy(const json_t *comparison);

/* One problem's share of a result. */
typedef struct ProblemTimings {
    GPtrArray *results, *comparisons;
    GPtrArray *inputs; /* for each, its results; and after them, those on smaller inputs in its stead */
    const char *name;
    const char *measure;  /* that ranks its results, from timing_measure */
    const char *baseline; /* as timing_baseline gives that of the first comparison; "" if there is none */
    const char *against;  /* the same, in words */
} ProblemTimings;

/* Of ProblemTimings. */
GPtrArray *timing_problems(Page *page, const json_t *result);

/* Its name. But each NAME is compared with its own old:NAME, and those are all "old", to share a column. */
const char *timing_baseline(const json_t *comparison);

/* The parts of the report. The first tells whether it marked a ratio that its medians disagree with. */
bool bench_table(Page *page, const ProblemTimings *problem);
void growth_section(Page *page, const ProblemTimings *problem, const json_t *growth);
void bench_summary(Page *page, const GPtrArray *problems);
void bench_changes(Page *page, const json_t *result); /* in place of the summary */
void bench_gate(Page *page, const json_t *result);
