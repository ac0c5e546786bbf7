/* The warden: this same program, started again with WARDEN_FLAG, and what a Runner says to it.
 *
 * Jobs are forked from it, not from the judge, because a child's peak memory starts from its parent's size,
 * and because something must outlive a killed judge to end its jobs. */
#pragma once

#include "harness/run/run.h"

#define WARDEN_FLAG "--warden"

/* The warden's end of a socket that keeps messages apart. */
enum { WARDEN_SOCKET = 3 };

/* A job's standard streams and its channel, in that request. */
enum { STREAMS = CHANNEL_FD + 1 };

/* The runner sends a request as a GVariant, with the streams' descriptors attached: argv, environment,
 * readable paths, the folder to write in, the one to start in, seconds, and the memory, output and file
 * limits in MiB. One byte alone cancels the job. */
#define REQUEST_TYPE "(aayaayaayayaydttt)"
#define REQUEST_FORMAT "(^aay^aay^aay^ay^aydttt)"
enum { MAX_REQUEST = 200 << 10 };

/* The warden first sends the Layers that it set up, then one of these for each request. */
typedef struct {
    int start_error; /* errno, if the job never ran */
    Outcome outcome; /* without its streams */
} JobEnd;

/* `words` are the layers wanted, as a number, the scratch folder, and the hidden folders. */
int warden_main(char **words);
