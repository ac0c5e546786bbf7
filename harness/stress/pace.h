/* Keeps the inputs that take long from starving the quick ones, on which most mistakes show.
 *
 * Inputs are classed by the length of their text and by their longest number, since either may decide the
 * time. A class is dear if it takes many times as long as the cheapest, and the dear ones together get half
 * of the time. */
#pragma once

#include "harness/input/input.h"

typedef struct Pace Pace;

/* No input that takes less than `cheap` seconds is dear. The clock starts now. */
Pace *pace_new(unsigned threads, double cheap);
void pace_free(Pace *pace);

/* Both are safe from any thread. The first of the largest inputs of each family is allowed whatever it costs,
 * and a short input that took long is not allowed twice. */
bool pace_allows(Pace *pace, const Input *input, GBytes *text);
void pace_record(Pace *pace, GBytes *text, double seconds);

/* Whether an input is so short, and its numbers so small, that next to no right solution is slow on it. */
bool pace_is_light(GBytes *text);
