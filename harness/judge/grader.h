/* A package's own grader: the program that makes a group's verdict and score of those of its parts. */
#pragma once

#include "harness/judge/context.h"

/* Sets `grader` to it, for validator_free, or to NULL if the problem has none. */
bool grader_build(const Context *context, Validator **grader, GError **error);

/* grade_run, with `grader` if that is not NULL. False if the grader failed. */
bool grader_grade_run(const Validator *grader, Runner *runner, json_t *run, bool keep_going, GError **error);
