/* Inputs that are legal both by a problem's limits and by its `legal` program. */
#pragma once

#include "harness/judge/legal.h"

/* As input_draw. If the program refuses the seed's input, it draws on; that it refuses all is bad input. */
Input *draw_legal(Legal *legal, Inputs inputs, const char *family, Shape shape, uint64_t seed,
                  GError **error);

/* Sets `*flaw` to why an input is not legal, or to NULL. The input keeps the text. */
bool find_flaw(Legal *legal, const Input *input, const char **flaw, GError **error);

/* Whether the value at fault has a bound that was taken from the examples. */
bool flaw_may_be_guess(Inputs inputs, const char *flaw);
