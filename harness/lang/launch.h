/* How a built Program is started, and how its ending is read. Private to lang/. */
#pragma once

#include "harness/lang/program.h"
#include "harness/lang/source.h"

typedef struct Launch {
    GStrv argv; /* NULL where the source's language gives the command */
    GStrv env, readable;
    Source *source;          /* NULL for a built-in solver or an executable */
    char *entry;             /* the folder that the source was built in */
    const char *interpreter; /* may be NULL */
} Launch;

/* The call as a job, which owns its lists. */
Job launch_job(const Program *program, const Call *call, bool serve);
void launch_job_clear(Job *job);

/* Reads one line that a driver wrote, less its newline, into the verdict, message, output and call time.
 * False, with the reply unchanged, for any other line. */
bool reply_read_report(Reply *reply, const char *line, size_t length);

/* Fills a cleared reply from the way that a process ended. */
void reply_read_outcome(Reply *reply, const Program *program, const Outcome *outcome, Limits limits);

/* Adds the settings that tell a driver which function is meant. */
void launch_name_function(GStrv *env, const Signature *signature);
