/* A program that fails for a file which containment keeps from it looks as if it were wrong. */
#pragma once

#include "harness/lang/launch.h"

/* Says so, and what to type, if the errors that it or its compiler printed point that way; or NULL.
 * Free the result. */
char *unreadable_note(const Program *program, const char *errors);
