/* Inputs of which nothing is known but their text, and perhaps the types of a function's arguments. */
#pragma once

#include "harness/base/signature.h"
#include "harness/input/input.h"

/* With a signature, which is borrowed, the text is one compact JSON value a line. */
Inputs plain_inputs(const Signature *signature);

/* The text without what Windows editors add: a BOM, and a CR before each LF. Free the result. */
GBytes *as_unix_text(GBytes *text);
