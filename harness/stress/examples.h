/* The examples come first: they are certain to be legal, and their answers are known. */
#pragma once

#include "harness/stress/sweep.h"

/* A proven failure on one of them or on what it shrinks to, or NULL. It also warns of an example that the
 * problem's own limits refuse. */
Attempt *examples_try(Search *search);
