/* What the driver's own files share. The user's file never sees this. */
#ifndef GRIDJUDGE_DRIVER_H
#define GRIDJUDGE_DRIVER_H

#include <stddef.h>

/* They are compiled anew with each solution, and optimising them would double that time for no gain. */
#ifdef __clang__
#pragma clang optimize off
#else
#pragma GCC optimize("O0")
#endif

enum { CHANNEL_FD = 3 };

/* Answers one request, whose result in C is an array of this length and width. */
void gridjudge_answer(const char *arguments, size_t length, size_t width);

/* A copy of the process's memory; NULL where that is too large for copying to pay. */
const struct gridjudge_snapshot *gridjudge_take_snapshot(void);

/* Puts it back. Only the caller's own stack frames stay as they are. */
void gridjudge_restore(const struct gridjudge_snapshot *snapshot);

#endif
