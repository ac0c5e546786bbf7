#include "harness/run/link.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "harness/base/linux.h"

enum { PIPE_BYTES = 1 << 20 }; /* as Kattis has it: so much may be written before any is read */

static void close_once(int *descriptor)
{
    close(*descriptor);
    *descriptor = -1;
}

static bool open_pipe(int *read_end, int *write_end)
{
    int ends[2] = {-1, -1};
    bool opened = pipe2(ends, O_CLOEXEC) == 0;
    *read_end = ends[0];
    *write_end = ends[1];
    return opened;
}

bool link_open(Link *link)
{
    link->from = link->writer = -1;
    if (!open_pipe(&link->reader, &link->to))
        return false;
    pipe_enlarge(link->to, PIPE_BYTES);
    if (link->transcript)
        return open_pipe(&link->from, &link->writer) && fcntl(link->from, F_SETFL, O_NONBLOCK) == 0 &&
               fcntl(link->to, F_SETFL, O_NONBLOCK) == 0;
    link->from = fcntl(link->reader, F_DUPFD_CLOEXEC, 0);
    link->writer = fcntl(link->to, F_DUPFD_CLOEXEC, 0);
    return link->from >= 0 && link->writer >= 0;
}

void link_started(Link *link)
{
    close_once(&link->writer);
    close_once(&link->reader);
}

void link_close(Link *link)
{
    link_started(link);
    close_once(&link->from);
    close_once(&link->to);
}

static bool is_holding(const Link *link)
{
    return link->sent < link->held && !link->dropping;
}

struct pollfd link_event(const Link *link)
{
    if (is_holding(link))
        return (struct pollfd){.fd = link->to, .events = POLLOUT};
    return (struct pollfd){.fd = link->transcript || link->dropping ? link->from : -1, .events = POLLIN};
}

bool link_may_be_closed(const Link *link)
{
    return !link->transcript || link->from < 0;
}

static void pass_end_on(Link *link)
{
    if (link->ending && link_may_be_closed(link))
        close_once(&link->to);
}

static void take(Link *link)
{
    ssize_t got = read(link->from, link->buffer, sizeof link->buffer);
    if (got == 0)
        close_once(&link->from);
    link->sent = 0;
    link->held = (size_t)MAX(got, 0);
    link->carried += link->held;
    if (link->transcript)
        transcript_add(link->transcript, link->direction, link->buffer, link->held);
}

bool link_carry(Link *link)
{
    if (!is_holding(link))
        take(link);
    if (is_holding(link)) {
        ssize_t put = write(link->to, link->buffer + link->sent, link->held - link->sent);
        link->sent += (size_t)MAX(put, 0);
        link->dropping = put < 0 && errno == EPIPE;
    }
    pass_end_on(link);
    return link->held;
}

void link_allow_end(Link *link)
{
    link->ending = true;
    pass_end_on(link);
}

bool link_is_unread(const Link *link)
{
    int bytes = 0;
    return ioctl(link->to >= 0 ? link->to : link->from, FIONREAD, &bytes) == 0 && bytes > 0;
}
