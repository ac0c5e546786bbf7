/* Which saved results belong together. */
#pragma once

#include "harness/result/fields.h"

/* The I and N of --shard I/N; both 0 for a whole run. */
int shard_number(const json_t *result);
int shard_count(const json_t *result);

/* Whether these are all the shards of one run, or whole runs of one command, each given once. If not, that is
 * bad input, which calls each result by its name in `names`. */
bool shards_check(const json_t *results, char *const *names, GError **error);
