/* The kernel's limits on a job. Those that gridjudge itself was started under are a ceiling on them. */
#pragma once

#include "harness/run/run.h"

/* Removes the ceilings where that is permitted, as it is for root. */
void ulimits_lift(void);

/* In the process that becomes the job. */
void ulimits_apply(Limits limits, size_t file_mib);

/* False, as the judge's fault, if the ceiling on CPU time ended the job before its own limit did. */
bool ulimits_check(const Outcome *outcome, Limits limits, GError **error);

/* Names another ceiling that may be why the job failed; or NULL. Free the result. */
char *ulimits_note(const Outcome *outcome, Limits limits);
