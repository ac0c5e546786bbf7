/* Calls of a function that spare the start of its runtime, and still count as if each had had a process.
 *
 * A Session trades that for speed. Here the driver gives each call a state that no other has touched, and a
 * result counts only if it came far inside every limit. All else is left to a fresh process. */
#pragma once

#include "harness/lang/program.h"

typedef struct Loaded Loaded;

/* For a program that `isolates_calls`. Takes over the runner. */
Loaded *loaded_new(const Program *program, Runner *runner);
void loaded_free(Loaded *loaded);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Loaded, loaded_free)

/* Fills the reply, with AC, if the function returned; false if only program_run can tell. Once a call has
 * been slow or has disturbed the runtime, no more are tried. All calls must have the same limits. */
bool loaded_call(Loaded *loaded, const Call *call, Reply *reply);
