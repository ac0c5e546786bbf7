/* Results saved as JSON, by this program or by anyone. */
#pragma once

#include "harness/result/fields.h"

enum { SAVED_MOST_MIB = 128 }; /* room for 10,000 failed cases, each with its texts at full size */

/* A result whose fields have the types that docs/formats.md gives. Anything else is bad input that names
 * the field. `name` is for messages. */
json_t *saved_parse(GBytes *text, const char *name, GError **error);
json_t *saved_load(const char *path, GError **error);

/* Joins all shards of one run into the result of the whole run, or whole results of one command into one.
 * `results` is an array of at least one, which it changes; `names` has a name for each. */
json_t *saved_join(json_t *results, char *const *names, GError **error);
