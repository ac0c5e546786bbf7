/* Runs a language's steps, contained, in a folder with the source's files under source/ and the driver's
 * under driver/, and keeps the folder that results in the cache. */
#pragma once

#include "harness/base/signature.h"
#include "harness/lang/source.h"
#include "harness/run/run.h"

typedef enum {
    AS_PROGRAM,
    AS_FUNCTION,  /* with the driver's generated call */
    CHECK_SOURCE, /* only for the errors in the user's own text */
    CHECK_TYPES,  /* only for those of the driver's type check */
    PREPARE,      /* the steps of `prepare`, which see nothing of the source */
} BuildMode;

/* The same in each build of one program. */
typedef struct {
    Source *source;
    const Signature *signature; /* may be NULL, but for AS_FUNCTION and CHECK_TYPES */
    bool sanitize;
    Runner *runner;
} BuildRequest;

typedef struct {
    BuildRequest request;
    BuildMode mode;
    const char *prepared; /* the folder that PREPARE gave, or NULL */

    /* Set by build_run. After a step failed, `folder` is the one that it ran in, which is gone. */
    char *folder;
    const char *tool; /* these three are of the last step that ran */
    Limits limits;
    Outcome outcome;
} Build;

void build_clear(Build *build);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Build, build_clear)

/* Nothing is run if the cache holds a folder built from the same files, commands and tools. False only for a
 * fault: a step that failed shows in the outcome. */
bool build_run(Build *build, GError **error);
