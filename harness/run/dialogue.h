/* A solution and a validator that run at once, each reading what the other writes.
 *
 * Neither sees the end of its input until the other has really ended, so whichever fails first did so by its
 * own doing. The other is then cancelled. Time asleep counts against a job only while it is not waiting for
 * the other to work. They share one core, since waking another for each turn costs more than all else. */
#pragma once

#include "harness/run/run.h"
#include "harness/run/transcript.h"

typedef enum {
    NOT_STALLED,
    STALLED_READING, /* each waited for the other to write */
    STALLED_WRITING, /* the solution wrote on, and read nothing */
} Stall;

typedef struct {
    int accepting_status;   /* the validator's, after which the solution may go on to its own end */
    Transcript *transcript; /* NULL joins the two directly, which is faster */
    /* With a transcript, this gives up once the direction has changed so often, and until then holds the
     * solution to its limit on output. 0 does neither. */
    size_t most_turns;

    /* What came of it. */
    bool too_long;
    bool validator_first;
    Stall stall; /* where that ended the solution */
} Dialogue;

/* Fills two outcomes for the caller to clear, even after a fault. Cancelling the runner ends both jobs. */
bool dialogue_run(Dialogue *dialogue, Runner *runner, const Job *solution, const Job *validator,
                  Outcome *of_solution, Outcome *of_validator, GError **error);
