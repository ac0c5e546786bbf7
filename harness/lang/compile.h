/* Turns source into an entry of the cache: the files under source/, the driver's under driver/, and whatever
 * the compiler makes of them. */
#pragma once

#include "harness/lang/source.h"
#include "harness/run/run.h"

/* Sets `*entry` to the built folder or else `*compile_error` to the compiler's words; free them. False when
 * the compiler, not the source, is at fault. */
bool compile_source(const Source *source, bool sanitize, Runner *runner, char **entry, char **compile_error,
                    GError **error);
