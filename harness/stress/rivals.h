/* Several solutions and no right answer: whether their replies amount to a difference. */
#pragma once

#include "harness/stress/tester.h"

/* Sets the attempt's camps, and its verdict or its excuse. False only if a checker fails. */
bool rivals_judge(const Tester *tester, Attempt *attempt, GError **error);
