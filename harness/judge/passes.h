/* A trial of an interactive or multi-pass problem, where the solution and the validator take turns. */
#pragma once

#include "harness/judge/trial.h"

/* As trial_run. The reply has the exchange, and the most time and memory of any pass. */
bool passes_run(const Trial *trial, Runner *runner, Reply *reply, Ruling *ruling, GError **error);
