#pragma once

/* A copy of the process's memory; NULL where that is too large for copying to pay. */
const struct gridjudge_snapshot *gridjudge_take_snapshot(void);

/* Puts it back. Only the caller's own stack frames stay as they are. */
void gridjudge_restore(const struct gridjudge_snapshot *snapshot);
