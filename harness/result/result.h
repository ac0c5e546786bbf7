/* A result is a JSON tree, as docs/formats.md describes it. */
#pragma once

#include "harness/result/fields.h"

#define OLD_PREFIX "old:" /* before the name of a solution's old self, under --base or --against */
#define OWN_INPUT "input" /* the name of the case that --input gives, and of its group */

/* Whether it is a whole benchmark with a gate that had nothing to decide, which is an error. */
bool result_gate_idle(const json_t *result);

/* Whether a timing is of an old self that could not stand as a baseline, which leaves its gate undecided. One
 * that only ran out of time or memory is plainly no faster than the new. */
bool timed_leaves_ungated(const json_t *timed);

/* Whether it is a benchmark whose gate left something undecided. */
bool result_gate_undecided(const json_t *result);

/* The exit status that it stands for. */
Status result_status(const json_t *result);

/* A copy whose every text and key only displays: no control characters, and no line ends or tabs in names. */
json_t *result_safe(const json_t *result);

/* The group of a case in such a copy. */
static inline const json_t *result_group_of(const json_t *test)
{
    return json_object_get(test, "its_group");
}

/* Gives a run that has no note that of its first failed case to have one, or else of its first accepted case.
 */
void result_raise_note(json_t *run);

/* The items of the array at `key`. This list and the next borrow their items. */
GPtrArray *result_list(const json_t *object, const char *key);

/* Gathers objects into lists that agree on `key`, all in order of first appearance. */
GPtrArray *result_group_by(const GPtrArray *objects, const char *key);

static inline json_t *first_of(const GPtrArray *objects)
{
    return objects->pdata[0];
}
