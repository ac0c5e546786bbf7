/* Keeps a command from writing over the user's work, as it would if --json were taken for a switch. */
#pragma once

#include "harness/cli/cli.h"

/* Bad input if an output has no folder, is named twice, or is one of the command's inputs, a part of a
 * problem, or a program. Any other file may be replaced, since that is how a report is written again. */
bool outputs_check(const Option *options, char *const *operands, GError **error);
