/* From the verdicts of cases to those of groups and of the whole, and to scores. */
#pragma once

#include "harness/result/grade.h"

/* Sets every summary, `discarded`, `expected` and `as_expected`. Cases that are missing earn nothing. */
void score_grade(Grade *grade, bool keep_going, const Grader *grader);
