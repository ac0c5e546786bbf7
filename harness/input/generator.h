/* Inputs from a program that is given a seed as its argument, and prints one. */
#pragma once

#include "harness/input/input.h"
#include "harness/lang/program.h"

typedef struct {
    const Program *program;
    Limits limits;
    Inputs inputs; /* the problem's own, which read and check what it prints */
} Generator;

/* Only for a series. The generator is borrowed. */
Inputs generator_inputs(const Generator *generator);
