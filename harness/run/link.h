/* One direction of a dialogue: what one job writes, on its way to the other.
 *
 * A direct link is one pipe. One that is recorded is two, with the judge copying between them, which takes
 * about twice as long. Either way the writer never meets a closed pipe, and the reader sees the end of its
 * input only when the judge lets it. */
#pragma once

#include <poll.h>

#include "harness/run/transcript.h"

typedef struct {
    Direction direction;
    Transcript *transcript; /* NULL for a direct link */
    int writer, reader;     /* the jobs' ends, until they have started */
    int from, to;           /* the judge's ends, or -1 */
    bool dropping;          /* the reader is gone, so what is written is thrown away */
    bool ending;            /* the reader is to see the end, once there is one */
    size_t carried;         /* in all, by the judge */
    size_t sent, held;      /* of `buffer` */
    char buffer[1 << 14];
} Link;

/* Fills in the descriptors. False and errno; call link_close either way. */
bool link_open(Link *link);
void link_close(Link *link);

/* Closes the judge's copies of the jobs' ends. */
void link_started(Link *link);

/* What to wait for before link_carry; the descriptor is -1 if that is nothing. */
struct pollfd link_event(const Link *link);

/* Moves what it can without waiting. False if there was nothing to read. */
bool link_carry(Link *link);

/* Whether the writer has closed its output. A direct link cannot tell, and says yes. */
bool link_may_be_closed(const Link *link);

/* From now on, the writer's closing of its output reaches the reader. */
void link_allow_end(Link *link);

/* Whether the reader has left something unread. */
bool link_is_unread(const Link *link);
