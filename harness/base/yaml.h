/* YAML settings as JSON trees. */
#pragma once

#include "harness/base/fault.h"

enum { YAML_MOST_BYTES = 1 << 20 };

/* A YAML file's mapping as a JSON object; empty for an empty file. Bad input names file, line and column.
 * Arguments and constants stay strings, since a program must get 1.50 as it was typed. */
json_t *yaml_read(const char *path, GError **error);
json_t *yaml_parse(GBytes *text, const char *name, GError **error);

/* For a reader that names the line of each mistake. Every scalar stays a string, as it was typed. `lines`
 * gets a map for each key, or place in a list, with its line under "" and such maps for its own parts. */
json_t *yaml_parse_located(GBytes *text, const char *name, json_t *lines, GError **error);

/* A string, number or boolean as one would type it; NULL for anything else. Free the result. */
char *yaml_scalar_text(const json_t *value);
