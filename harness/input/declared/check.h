/* Whether an input is legal. An input is a list with an item for each value. `flaw` may be NULL. */
#pragma once

#include "harness/input/declared/rules.h"

bool check_input(const Declared *declared, const Value *input, Flaw *flaw);

/* For an input that is being drawn: one value, and the conditions that need it and otherwise only those in
 * the mask `known`. */
bool check_value(const Declared *declared, const Rule *rule, const Value *input, uint64_t known, Flaw *flaw);

/* As the file has them: "[1, n]". Free the result. */
char *bounds_text(const Bounds *bounds);
