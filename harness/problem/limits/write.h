/* Facts as the text of an inputs.yaml, and as a summary. */
#pragma once

#include "harness/problem/limits/facts.h"
#include "harness/problem/limits/limits.h"

/* The facts must bound every value. */
Reading write_reading(const Facts *facts);

/* A YAML list of strings. */
const char *write_list(Pool *pool, const GPtrArray *strings);
