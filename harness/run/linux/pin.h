/* Keeping a thread, and the jobs that it talks to, on one core. Cores count from 1 here; 0 is any. */
#pragma once

#include <glib.h>
#include <sched.h>

typedef struct {
    int core;
    cpu_set_t before;
} Pin;

/* Moves the calling thread to the core that the fewest others have taken, if possible the one that it is on.
 */
Pin pin_take(void);
void pin_clear(Pin *pin);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pin, pin_clear)

/* Only moves the caller, for good. */
void pin_to(int core);
