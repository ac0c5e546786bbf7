/* Many calls of one program, each with fresh state, as fast as its language allows.
 *
 * Where it can, the program stays loaded between calls, so a reply is only a suspicion: its verdict and
 * output are set, but only program_run is proof. The first time-out and the first crash are repeated in a
 * fresh process, and a program that keeps failing only while it is loaded gets a process for each call. */
#pragma once

#include "harness/lang/program.h"

typedef struct Session Session;

/* Takes over the runner. */
Session *session_new(const Program *program, Runner *runner);
void session_free(Session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Session, session_free)

/* The time limit may differ from call to call, and does not count loading the program. A whole program may be
 * given one argument, with no space in it. */
bool session_call(Session *session, const Call *call, Reply *reply, GError **error);
