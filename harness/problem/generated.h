/* Cases too large to keep in the repository: inputs drawn from a recipe, and pinned by their hash. */
#pragma once

#include "harness/problem/problem.h"

/* Draws the input anew. One that does not have the pinned hash is bad input. */
GBytes *generated_draw(const Problem *problem, const Case *test, GError **error);

/* The same, from the cache if it is whole there. */
GBytes *generated_input(const Problem *problem, const Case *test, GError **error);
