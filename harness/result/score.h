/* From cases to verdicts and scores. It works on the result alone, so joined shards get the same. */
#pragma once

#include "harness/base/fault.h"

/* Given a run's cases and its groups' `scoring` and `expected`: unless `keep_going`, makes every case after
 * a group's first failure a bare SKIP; then sets `verdict`, `score` and `max_score` of each group and of the
 * run, and the run's `expected` and `as_expected`. A group with cases missing earns nothing for them. */
void score_run(json_t *run, bool keep_going);
