/* Turns the findings into a result, as docs/formats.md describes it. */
#pragma once

#include "harness/stress/findings.h"
#include "harness/stress/stress.h"

json_t *record_findings(const Context *context, const GPtrArray *solutions, const StressOptions *options,
                        const Findings *findings);
