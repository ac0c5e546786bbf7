/* The solution that gives the right answer to an input that is no case, for judge, stress and bench alike. */
#pragma once

#include "harness/judge/trial.h"

/* One that does not compile is the judge's fault. */
Program *reference_build(const Problem *problem, const char *name, Runner *runner, GError **error);

/* Limits that were tightened for the solution are not meant for the programs that help to test it. */
Limits reference_limits(const Problem *problem, Limits solution);

/* Sets `*answer` to what the trial's program gives in a fresh process. The trial has no answer yet. */
bool reference_ask(const Trial *trial, Runner *runner, GBytes **answer, GError **error);

/* An output that is no answer at all would make every solution wrong, so that is the judge's fault. */
bool reference_check(const Trial *trial, Runner *runner, GBytes *answer, GError **error);
