/* Why gridjudge could not do its job. What a solution did wrong is a verdict, never a fault. */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

#include "harness/base/each.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* The exit statuses. The last two are also the codes of a GError in the FAULT domain. */
typedef enum { STATUS_OK, STATUS_FAILED, FAULT_INPUT, FAULT_JUDGE } Status;

#define FAULT g_quark_from_static_string("gridjudge")

/* Both set `error` and return false. A message names the cause, and what to type next where it can. */
bool fault_input(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
bool fault_judge(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Prints the error and returns its exit status; one from another domain is the judge's fault. */
Status fault_report(const GError *error);

/* Prints "gridjudge: ..." on standard error, with control characters made visible. */
void say(const char *format, ...) G_GNUC_PRINTF(1, 2);
