/* The conditions under which solutions to one problem are judged: its limits, its checker and its reference.
 * judge, stress, verify and bench each work in one, so a solution gets the same verdict from all four. */
#pragma once

#include "harness/judge/checker.h"

/* What the user puts in place of the problem's own. Zero or NULL leaves that. */
typedef struct {
    double seconds;
    size_t memory_mib;
    CheckOptions check;
    char *reference; /* answers inputs that are no cases */
    gboolean sanitize;
} ContextOptions;

/* Once it is prepared it does not change, so threads may share all but its runner. */
typedef struct {
    const Problem *problem;
    ContextOptions options; /* its texts are borrowed, as the problem is */
    Runner *runner;
    Checker *checker;
    Program *reference; /* NULL unless the options name one */
} Context;

/* Only makes the runner. */
Context *context_new(const Problem *problem, ContextOptions options, GError **error);
/* Builds the checker and the reference. If one does not compile, that is the judge's fault. */
bool context_prepare(Context *context, GError **error);
void context_free(Context *context);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Context, context_free)

/* A runner for another thread. Like the context's own, it keeps the problem's answers from the solutions. */
Runner *context_new_runner(const Context *context, GError **error);

/* Builds a SOLUTION: a built-in solver, a source file or an executable. */
Program *context_build(const Context *context, const char *name, GError **error);

/* The problem's limits, under the group's (which may be NULL), under the options'. */
Limits context_limits(const Context *context, const Group *group);

/* For a reference or a generator: limits that were tightened for the solution are not meant for them. */
Limits context_helper_limits(const Context *context);
