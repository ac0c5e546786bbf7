/* Whether a source defines the problem's function. Only its language's own tools can tell, so they are asked.
 */
#pragma once

#include "harness/lang/launch.h"

/* For a driver with a generated call: the compiler decides. `language` is the one that languages_load lists.
 * Leaves the program compiled as a function, compiled as a whole program, or with its errors. */
bool function_compile(Program *program, const Language *language, const BuildRequest *request,
                      GError **error);

/* For any other, once the program is built: its driver decides, and `called` is set if it is there. */
bool function_find(Program *program, const Signature *signature, Runner *runner, GError **error);
