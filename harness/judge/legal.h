/* The program that `legal` names in inputs.yaml, for a rule that bounds cannot state. docs/stress.md says how
 * it answers. */
#pragma once

#include "harness/judge/context.h"

/* It stays loaded, so it serves one thread. */
typedef struct Legal Legal;

/* Where the problem names no such program, the result accepts every input. One that does not compile is the
 * judge's fault. The context need not be prepared, and is borrowed. */
Legal *legal_new(const Context *context, GError **error);
void legal_free(Legal *legal);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Legal, legal_free)

/* `input` is as input_text gives it. False only if the program says neither yes nor no. */
bool legal_ask(Legal *legal, GBytes *input, bool *accepted, GError **error);
