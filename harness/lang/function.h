/* Whether a source defines the problem's function. Only its language's own tools can tell, so they are asked.
 */
#pragma once

#include "harness/lang/launch.h"

/* For a driver that appends the call: the compiler decides. `language` is the one that languages_load lists.
 * Leaves the program built as a function, built as a whole program, or with its compile error. */
bool function_compile(Program *program, const Language *language, const BuildOptions *options, Runner *runner,
                      GError **error);

/* For any other, once the program is built: its driver decides, and `called` is set if it is there. */
bool function_find(Program *program, const Signature *signature, Runner *runner, GError **error);
