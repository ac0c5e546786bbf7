/* The course of a search: the examples, then drawn inputs, then those that were put off as slow. */
#pragma once

#include "harness/stress/findings.h"
#include "harness/stress/stress.h"

/* Searches for the seconds or tries that the options give. Shrinking what it finds, proving a time-out and
 * looking past it come on top. `solutions` are Programs. */
bool search_run(const Context *context, const GPtrArray *solutions, Inputs source,
                const StressOptions *options, Findings *findings, GError **error);
