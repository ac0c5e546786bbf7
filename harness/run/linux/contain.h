/* How a warden and its jobs are contained, and the names of the layers that do it. */
#pragma once

#include "harness/base/fault.h"

/* A set of layers. */
typedef enum { LAYER_NAMESPACES = 1, LAYER_LANDLOCK = 2, LAYER_SECCOMP = 4, ALL_LAYERS = 7 } Layers;

/* All of them, unless GRIDJUDGE_CONTAINMENT lists some or says "none". */
bool layers_wanted(Layers *layers, GError **error);

/* Tells the user, the first time only, what is not guarded without these layers. */
void layers_say_missing(Layers missing);

/* {"landlock": true, ...}, for the caller to free. */
json_t *layers_json(Layers active);

typedef struct {
    Layers wanted, active;
    const char *shared_memory; /* a folder for it that only this warden's jobs see, or NULL */
    int rules;                 /* on files, for the next job */
} Containment;

/* In the warden, once. Jobs inherit what it sets up, which keeps their start cheap; and their orphans become
 * the warden's children. */
Containment contain_warden(Layers wanted);

/* In the warden: what the jobs from now on may read, and the folder that they may write. False and errno. */
bool contain_files(Containment *containment, char *const *readable, char *const *hidden, const char *folder);

/* In the process that becomes the job, which then dies with the warden. False and errno. */
bool contain_job(const Containment *containment);
