/* How a built Program is started, and how its ending is read. Private to lang/. */
#pragma once

#include "harness/lang/compile.h"
#include "harness/lang/program.h"

typedef struct Launch {
    GStrv argv; /* NULL where the source's language gives the command */
    GStrv env, readable;
    Source *source; /* NULL for a ready command or an executable */
    Compiled compiled;
} Launch;

/* NULL for a program that is in none. */
static inline const Language *launch_language(const Launch *launch)
{
    return launch->source ? launch->source->language : NULL;
}

/* The call as a job that owns its lists. `setting` is one more NAME=VALUE for the driver, or NULL. */
Job launch_job(const Program *program, const Call *call, const char *setting);
void launch_job_clear(Job *job);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Job, launch_job_clear)

/* Reads one line that a driver wrote, less its newline, into the verdict, message, output and call time.
 * False, with the reply unchanged, for any other line. */
bool reply_read_report(Reply *reply, const char *line, size_t length);

/* Fills a cleared reply from the way that a process ended. */
void reply_read_outcome(Reply *reply, const Program *program, const Outcome *outcome, Limits limits);
