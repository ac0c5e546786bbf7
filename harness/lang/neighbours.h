/* The files that a single source file needs beside it. The compiler is contained, so it sees only copies. */
#pragma once

#include "harness/lang/source.h"

/* Adds the headers that it includes, and any other source that it names and the user allows. Those that must
 * be compiled by themselves are added to `units`. */
bool neighbours_add(Source *source, GStrvBuilder *units, GError **error);

/* Adds the paths of those that the file at `path` would bring. */
void neighbours_list(const char *path, GStrvBuilder *paths);
