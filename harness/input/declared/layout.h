/* Declared values as the text that a solution gets: a line of JSON for each argument of a function, or else
 * standard input, grouped as `lines` says. */
#pragma once

#include "harness/input/declared/rules.h"

GBytes *layout_write(const Declared *declared, const Value *input);

/* From the compact lines that values_read gives. */
Value layout_read_arguments(const Parameter *parameters, size_t count, GBytes *text);

/* If the text is not laid out as declared, the result is no list, and the flaw says where. */
Value layout_read_lines(const Declared *declared, GBytes *text, Flaw *flaw);
