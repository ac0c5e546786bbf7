/* A driver that stays running and answers requests; docs/languages.md has the protocol. Private to lang/. */
#pragma once

#include "harness/lang/launch.h"

typedef struct {
    const Program *program;
    Runner *runner;
    bool running;
    int to, from;
    int out;       /* a file in memory that takes its prints, or -1 */
    GString *said; /* in the last exchange */
} Server;

typedef enum { ANSWERED, CLOSED, TIMED_OUT, TOO_LONG } ExchangeEnd;

/* One that is not running yet. It borrows the runner. */
Server server_new(const Program *program, Runner *runner);
void server_clear(Server *server);

/* `setting` is GRIDJUDGE_SERVE with its value. `out` takes a whole program's output, or all that a function
 * prints if `keep_prints`. Of the limits, that on time is for each exchange to keep. */
bool server_start(Server *server, const char *setting, Limits limits, bool keep_prints, GError **error);

/* Does nothing unless it is running. `outcome` may be NULL. */
bool server_stop(Server *server, Outcome *outcome, GError **error);

/* Both wait for a whole line: any, or the one that starts with `last`. */
ExchangeEnd server_listen(Server *server, double seconds);
ExchangeEnd server_ask(Server *server, const Call *call, const char *last);

/* What is in `out`, up to `most` bytes, which is then emptied. NULL if that cannot be done. */
GBytes *server_take_output(const Server *server, size_t most);
