/* Decides whether an output is right: as JSON values, as tokens, or by a checker program. */
#pragma once

#include "harness/judge/validation.h"

typedef struct Checker Checker;

/* What the user puts in place of the problem's own way. Each is as it was typed, or NULL. */
typedef struct {
    char *testlib;   /* a checker program */
    char *compare;   /* "words" or "lines" */
    char *tolerance; /* of numbers, both absolute and relative */
} CheckOptions;

/* Why the problem's own validators cannot run here, or NULL. Free the result. */
char *checker_unsupported(const Problem *problem);

Checker *checker_new(const Problem *problem, const CheckOptions *options, Runner *runner, GError **error);
void checker_free(Checker *checker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Checker, checker_free)

/* Safe from any thread. `test` is NULL for an input that is no case. False if the checker itself failed. */
bool checker_rule(const Checker *checker, Runner *runner, const Case *test, GBytes *input, GBytes *answer,
                  GBytes *output, Ruling *ruling, GError **error);

/* The program that an interactive problem's solutions talk to; NULL for any other problem. */
const Validator *checker_interactor(const Checker *checker);

/* For a problem that has checker programs, checker_rule in two steps, of which the second may be repeated for
 * each pass. It leaves out the interactor, and accepts if no other program is left. */
bool checker_open(const Checker *checker, const Case *test, GBytes *input, GBytes *answer,
                  Validation *validation, GError **error);
bool checker_ask(const Checker *checker, Runner *runner, Validation *validation, GBytes *output,
                 Ruling *ruling, GError **error);
