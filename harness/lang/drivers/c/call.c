/* Where a C or C++ function's process starts: it answers one request, or serves many.
 *
 * A global of the user's hides the library function of the same name from the whole program, so the driver
 * calls none whose name a solution might take: read, write, open, close, dup, time, wait, signal. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "driver.h"

enum { ANSWERED = 111 };

static FILE *requests;

/* Before the user's own initialisers, which may read, reopen or print. */
__attribute__((constructor(102))) static void take_streams(void)
{
    requests = fdopen(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, CHANNEL_FD + 1), "r");
    if (!requests || !freopen("/dev/null", "r", stdin))
        _exit(EXIT_FAILURE);
    /* What it printed before a crash or a time-out is what helps most. */
    if (!getenv("GRIDJUDGE_SERVE"))
        setvbuf(stdout, NULL, _IOLBF, 0);
}

static int answer_once(void)
{
    const char *shape = getenv("GRIDJUDGE_SHAPE");
    size_t length = 0, width = 0, room = 0;
    if (shape)
        sscanf(shape, "%zu %zu", &length, &width);
    char *arguments = NULL;
    dprintf(CHANNEL_FD, "loaded\n");
    gridjudge_answer(getdelim(&arguments, &room, 0, requests) > 0 ? arguments : "", length, width);
    return EXIT_SUCCESS;
}

/* A child that does not answer ends the server too. */
static int answer_in_child(const char *arguments, size_t length, size_t width)
{
    pid_t child = fork();
    if (child == 0) {
        gridjudge_answer(arguments, length, width);
        _exit(ANSWERED);
    }
    int status;
    return waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) == ANSWERED;
}

/* The judge sends a request only after the last was answered, so restoring the stream's buffer loses none. */
static int serve(void)
{
    const struct gridjudge_snapshot *snapshot = gridjudge_take_snapshot();
    dprintf(CHANNEL_FD, "ready\n");
    size_t size, length, width;
    while (fscanf(requests, "%zu %zu %zu%*c", &size, &length, &width) == 3) {
        char *arguments = (char *)calloc(size + 1, 1);
        if (fread(arguments, 1, size, requests) != size)
            break;
        if (snapshot) {
            gridjudge_answer(arguments, length, width);
            gridjudge_restore(snapshot);
        } else if (answer_in_child(arguments, length, width)) {
            free(arguments);
        } else {
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}

/* The label keeps C++ from mangling the name that the linker looks for. */
int gridjudge_main(void) __asm__("__wrap_main");

int gridjudge_main(void)
{
    return getenv("GRIDJUDGE_SERVE") ? serve() : answer_once();
}
