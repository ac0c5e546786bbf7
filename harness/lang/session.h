/* Many calls of one program's function, each with fresh state, as fast as its language allows.
 *
 * The program stays loaded between calls, so a reply is only a suspicion: its verdict and output are set, but
 * only program_run is proof. */
#pragma once

#include "harness/lang/program.h"

typedef struct Session Session;

/* For a program that is `called`. Takes over the runner. */
Session *session_new(const Program *program, Runner *runner);
void session_free(Session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Session, session_free)

/* The time limit may differ from call to call, and does not count loading the program. */
bool session_call(Session *session, const Call *call, Reply *reply, GError **error);
