/* Times whole processes with hyperfine. */
#pragma once

#include "bench/meter.h"

typedef struct {
    size_t invocation;
    /* Set by hyperfine_run: */
    double wall_ms, cpu_ms;
    Ending ending; /* END_CANCELLED if it was not run, which happens only after another run failed */
    int code;
} TimedRun;

/* Runs the runs, one after another. A hyperfine that takes longer than `seconds` counts as hung. */
bool hyperfine_run(const Meter *meter, TimedRun *runs, size_t count, double seconds, GError **error);
