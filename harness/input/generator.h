/* Inputs from a program that is given a seed as its first argument, and prints one. */
#pragma once

#include "harness/input/input.h"
#include "harness/lang/program.h"

typedef struct Generator Generator;

/* `inputs` are the problem's own, which read and check what it prints. Where they cannot shrink it, a
 * `signature` does, within what holds of its other outputs. That may be NULL; all is borrowed. */
Generator *generator_new(const Program *program, Limits limits, Inputs inputs, const Signature *signature);
void generator_free(Generator *generator);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Generator, generator_free)

/* Takes over a runner, on which the program stays loaded. It needs one, and can use one for each thread. */
void generator_add_runner(Generator *generator, Runner *runner);

/* One input of a size, from a fresh process that is given the seed and the size. It must be of the problem's
 * types, but may be past its limits. */
Input *generator_draw(const Program *program, Runner *runner, Limits limits, Inputs inputs, uint64_t seed,
                      size_t size, GError **error);

/* Only for a series. They borrow the generator. */
Inputs generator_inputs(const Generator *generator);
