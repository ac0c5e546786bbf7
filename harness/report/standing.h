/* How the solutions of a judge result did, and the parts of its report that say so. All take parts of what
 * result_safe returns. */
#pragma once

#include "harness/report/page.h"

/* Some cases, added up. */
typedef struct {
    size_t cases, passed, ran;
    double slowest_ms, asleep_ms, call_ms, memory_kib;
    bool called;
} Tally;

Tally tally_run(const json_t *run);
GHashTable *tally_groups(const json_t *run); /* from each group to its Tally; free it */

/* Whether a run or a group can earn any. */
bool has_points(const json_t *judged);

/* Points for the examples alone would promise too much, and for a part of the cases too little. */
bool run_has_score(const json_t *run);

typedef struct {
    const json_t *run;
    Tally sum;
    size_t groups_passed;
    size_t rank;  /* from 1; equals share one */
    bool fastest; /* of those that are accepted */
} Standing;

/* One problem's runs, the best first: by score, then the accepted by their slowest case, then the others by
 * the groups that they pass. Free the list of Standing. */
GPtrArray *standings_of(const GPtrArray *runs);

/* judge_table.c. A run's or a group's score, as "45/100" after `tone`; "" if it can earn none. */
const char *score_cell(Page *page, const json_t *judged, const char *tone);

/* A row for each group of one solution; a row for each solution. */
void table_of_groups(Page *page, const json_t *run);
void table_of_solutions(Page *page, const GPtrArray *standings);

/* most_failed.c: the cases that most of the solutions fail, if two or more fail any. */
void most_failed(Page *page, const GPtrArray *runs);
