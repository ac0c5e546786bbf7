/* The warden: this same program, started again with WARDEN_FLAG, and what a Runner says to it.
 *
 * Jobs are forked from it, not from the judge, because a child's peak memory starts from its parent's size,
 * and because something must outlive a killed judge to end its jobs. */
#pragma once

#include "harness/run/run.h"

#define WARDEN_FLAG "--warden"

/* The warden's end of a socket that keeps messages apart. */
enum { WARDEN_SOCKET = 3 };

/* A job's standard streams and its channel, in that order. */
enum { STREAMS = CHANNEL_FD + 1 };

/* A Job as the warden gets it. The runner sends these fields as a GVariant, with the streams attached. One
 * byte alone cancels the job. */
typedef struct {
    GStrv argv, env, readable;
    char *folder, *start_folder; /* to write in, and to start in */
    Limits limits;
    size_t file_mib;
    gboolean may_wait;
    int core;
    int streams[STREAMS];
} JobRequest;
#define REQUEST_TYPE "(aayaayaayayaydtttbi)"
#define REQUEST_FORMAT "(^aay^aay^aay^ay^aydtttbi)"
enum { MAX_REQUEST = 200 << 10 };

/* The warden first sends the Layers that it set up, then one of these for each request. */
typedef struct {
    int start_error; /* errno, if the job never ran */
    Outcome outcome; /* without its streams */
} JobEnd;

/* `words` are the layers wanted, as a number, the scratch folder, and the hidden folders. */
int warden_main(char **words);
