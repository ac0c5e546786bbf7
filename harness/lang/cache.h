/* Built programs, kept between runs: one folder each, which never changes once it is in place. */
#pragma once

#include "harness/base/fault.h"

/* Whether the folder exists, and holds exactly what was put in it. */
bool cache_holds(const char *cached);

/* Renames the folder `built`, whose files are all executable, to `cached`, unless another run was faster. A
 * damaged folder gives way. */
bool cache_put(const char *built, const char *cached, GError **error);
