/* Inputs whose types and limits are declared, as docs/inputs.md describes. The parts are in declared/. */
#pragma once

#include "harness/base/signature.h"
#include "harness/input/input.h"

#define INPUTS_FILE "inputs.yaml"

typedef struct Declared Declared;

/* From the text of an inputs.yaml. With a signature the inputs are its arguments; with NULL, they are
 * standard input. A mistake, or bounds that cannot be met, is bad input that starts "PATH:LINE: ". */
Declared *declared_parse(GBytes *yaml, const char *path, const Signature *signature, GError **error);

/* For shrinking where only the types are known: it keeps what holds of all the `samples`, which are GBytes
 * that fit the signature, such as that an array is sorted or has n elements. Nothing can be drawn from it.
 * NULL if the samples hold what an inputs.yaml cannot state. */
Declared *declared_learn(const Signature *signature, const GPtrArray *samples);

void declared_free(Declared *declared);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Declared, declared_free)

/* They borrow `declared`. An input's flaw starts with the name of the value at fault, or with "require". */
Inputs declared_inputs(const Declared *declared);
