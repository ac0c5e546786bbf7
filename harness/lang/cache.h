/* Built programs, kept between runs: one folder each, which never changes once it is in place. */
#pragma once

#include "harness/base/fault.h"

/* Whether the entry exists, and holds exactly what was put in it. */
bool cache_holds(const char *entry);

/* Makes the folder `draft` the entry, unless another run was faster. A damaged entry gives way. */
bool cache_put(const char *draft, const char *entry, GError **error);
