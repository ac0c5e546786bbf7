/* Times whole processes with hyperfine, each started through the launcher. They are not contained. */
#pragma once

#include "harness/run/run.h"

typedef struct {
    char *path, *version;
    char *folder;   /* where the programs run; a good place for their files */
    Runner *runner; /* an uncontained one */
} Hyperfine;

Hyperfine *hyperfine_new(GError **error);
void hyperfine_free(Hyperfine *hyperfine);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Hyperfine, hyperfine_free)

/* How to start one program. */
typedef struct {
    GStrv argv, env;
    const char *input;  /* a file, for its standard input */
    const char *output; /* a file, to which its standard output is added */
    double seconds;
    size_t stack_mib;   /* 0 for the usual stack */
    const char *folder; /* to start in */
} Invocation;

/* Keeps an invocation under a number, in place of any earlier one. */
bool hyperfine_keep(const Hyperfine *hyperfine, size_t number, const Invocation *invocation, GError **error);

typedef struct {
    size_t invocation;
    /* Set by hyperfine_run: */
    double wall_ms, cpu_ms;
    Ending ending; /* END_CANCELLED if it was not run, which happens only after another run failed */
    int code;
} TimedRun;

/* Runs the runs, one after another. A hyperfine that takes longer than `seconds` counts as hung. */
bool hyperfine_run(const Hyperfine *hyperfine, TimedRun *runs, size_t count, double seconds, GError **error);
