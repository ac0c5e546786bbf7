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

/* Sets `error` and returns NULL, so a function that gives a pointer or a bool fails by returning the call. A
 * message names the cause, and what to type next where it can. */
void *fault_set(GError **error, Status status, const char *format, ...) G_GNUC_PRINTF(3, 4);
#define fault_input(error, ...) fault_set(error, FAULT_INPUT, __VA_ARGS__)
#define fault_judge(error, ...) fault_set(error, FAULT_JUDGE, __VA_ARGS__)

/* Prints the error and returns its exit status; one from another domain is the judge's fault. */
Status fault_report(const GError *error);

/* Prints "gridjudge: ..." on standard error, with control characters made visible. */
void say(const char *format, ...) G_GNUC_PRINTF(1, 2);
