/* Asking a solution for the right answer to an input that is no case. */
#pragma once

#include "harness/judge/trial.h"

/* Of the context's reference, with no answer yet. The input is borrowed. */
Trial reference_trial(const Context *context, GBytes *input);

/* Sets `*answer` to what the trial's program gives in a fresh process. */
bool reference_ask(const Trial *trial, Runner *runner, GBytes **answer, GError **error);

/* An output that is no answer at all would make every solution wrong, so that is the judge's fault. */
bool reference_check(const Trial *trial, Runner *runner, GBytes *answer, GError **error);
