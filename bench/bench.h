/* Times solutions side by side. */
#pragma once

#include "bench/options.h"
#include "harness/base/fault.h"

/* `words` are a PROBLEM and its SOLUTIONs; with none, every solver of every built-in problem.
 * Returns the result that docs/formats.md describes, or NULL. */
json_t *bench_run(char *const *words, const BenchOptions *options, GError **error);
