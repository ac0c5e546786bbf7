/* Drawing inputs to show or to keep. */
#pragma once

#include "harness/judge/context.h"

/* As input_draw, for the context's problem. */
Input *draw_legal(const Context *context, const char *family, Shape shape, uint64_t seed, GError **error);
