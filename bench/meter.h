/* The tool that measures runs, hyperfine or valgrind, and the folder where it does so. Each run is started
 * through the launcher, and is not contained. */
#pragma once

#include "harness/run/run.h"

typedef struct {
    const char *name;
    char *path, *version;
    char *folder;   /* where the programs run; a good place for their files */
    Runner *runner; /* an uncontained one */
} Meter;

Meter *meter_new(bool counting, GError **error);
void meter_free(Meter *meter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Meter, meter_free)

/* How to start one program. */
typedef struct {
    GStrv argv, env;
    const char *input;            /* a file, for its standard input */
    const char *output, *channel; /* files, to which what it writes there is added */
    double seconds;               /* of wall time */
    size_t stack_mib;             /* 0 for the usual stack */
    const char *folder;           /* to start in */
} Invocation;

/* Keeps an invocation as NUMBER.invocation in the folder, in place of any earlier one. */
bool meter_keep(const Meter *meter, size_t number, const Invocation *invocation, GError **error);

/* A job in that folder; and the fault for one in which the tool failed. */
Job meter_job(const Meter *meter, char *const *argv, double seconds);
bool meter_fault(const Meter *meter, const Job *job, const Outcome *outcome, GError **error);
