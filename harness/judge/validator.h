/* A program that checks files for the judge: a package's input or output validator, or a testlib
 * checker or interactor. */
#pragma once

#include "harness/lang/program.h"
#include "harness/problem/problem.h"

/* The exit statuses of Kattis's validators. */
enum { KATTIS_ACCEPTS = 42, KATTIS_REJECTS = 43 };

typedef struct {
    char *name; /* of its file or folder */
    Program *program;
    Limits limits;
    bool testlib; /* it is called and answers as testlib's programs do, not as Kattis's */
    bool interactive;
} Validator;

static inline int validator_accepting_status(const Validator *validator)
{
    return validator->testlib ? 0 : KATTIS_ACCEPTS;
}

/* Whether that exit status is a verdict against what it checked, and no failure of its own. */
bool validator_rejects(const Validator *validator, int status);

/* One that does not compile is the judge's fault. */
Validator *validator_build(const Problem *problem, const char *path, Runner *runner, GError **error);
void validator_free(Validator *validator);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Validator, validator_free)

/* Runs it with the words of `first` and then `rest`. Both may be NULL, as may `folder`, where it works. */
bool validator_run(const Validator *validator, Runner *runner, char *const *first, char *const *rest,
                   GBytes *input, const char *folder, Reply *reply, GError **error);
