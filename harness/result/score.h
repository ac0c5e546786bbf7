/* From cases to verdicts and scores. It works on the result alone, so joined shards get the same. */
#pragma once

#include "harness/base/fault.h"

/* Given a run's cases and its groups' `scoring` and `expected`: unless `keep_going`, makes every case after
 * a group's first failure a bare SKIP; then sets `verdict`, `score` and `max_score` of each group and of the
 * run, and the run's `expected` and `as_expected`. A group with cases missing earns nothing for them. */
void score_run(json_t *run, bool keep_going);

/* A group's `scoring` is a rule. Every key may be missing; a group with no rule is worth nothing.
 *
 *   aggregate     "pass-fail", "sum" (the default), "min", "max" or "avg" of its parts' scores
 *   max_score     null where there is no bound
 *   case_score    of an accepted case that no validator scored; reject_score, of a failed one
 *   accept        when it counts as accepted in the rule above it: "all" (the default), "any" or "always"
 *   stop          parts after the first rejected one do not count
 *   keep_going    a failure does not make the later cases SKIP
 *   require_pass  names of the groups that must pass for it to score
 *   within        the rules of the folders round it, outermost first, each with its `path` and count of
 * `parts`
 */
