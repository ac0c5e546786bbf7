#include "harness/lang/session.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "harness/lang/launch.h"

/* The server's own limit on time only has to outlast any search; each call has a deadline here. */
enum { SERVER_SECONDS = 1000000, LOAD_SECONDS = 20 };

struct Session {
    const Program *program;
    Runner *runner;
    bool serving;
    int to, from;
    GString *line; /* what the server has answered so far */
};

typedef enum { ANSWERED, CLOSED, TIMED_OUT, TOO_LONG } ExchangeEnd;

Session *session_new(const Program *program, Runner *runner)
{
    Session *session = g_new(Session, 1);
    *session = (Session){.program = program, .runner = runner, .line = g_string_new(NULL)};
    return session;
}

static void close_pipes(const Session *session)
{
    close(session->to);
    close(session->from);
}

static bool stop_server(Session *session, Outcome *outcome, GError **error)
{
    session->serving = false;
    runner_cancel(session->runner);
    close_pipes(session);
    return runner_wait(session->runner, outcome, error);
}

void session_free(Session *session)
{
    if (!session)
        return;
    g_auto(Outcome) outcome = {0};
    if (session->serving)
        stop_server(session, &outcome, NULL);
    runner_free(session->runner);
    g_string_free(session->line, true);
    g_free(session);
}

/* Sends the request and waits for one line, without ever blocking on a server that has stopped reading. */
static ExchangeEnd exchange(Session *session, const char *request, size_t left, Limits limits)
{
    gint64 deadline = g_get_monotonic_time() + (gint64)(limits.seconds * G_USEC_PER_SEC);
    GString *line = g_string_truncate(session->line, 0);
    while (line->len == 0 || line->str[line->len - 1] != '\n') {
        ssize_t sent = left ? write(session->to, request, left) : 0;
        if (sent < 0 && errno != EAGAIN)
            return CLOSED;
        request += MAX(sent, 0);
        left -= MAX(sent, 0);

        struct pollfd pipes[] = {{.fd = session->from, .events = POLLIN},
                                 {.fd = left ? session->to : -1, .events = POLLOUT}};
        gint64 wait_us = deadline - g_get_monotonic_time();
        if (poll(pipes, 2, (int)CLAMP(wait_us / 1000 + 1, 0, G_MAXINT)) == 0)
            return TIMED_OUT;
        if (!pipes[0].revents)
            continue;
        char piece[1 << 14];
        ssize_t got = read(session->from, piece, sizeof piece);
        if (got <= 0)
            return CLOSED;
        if (g_string_append_len(line, piece, got)->len > limits.output_mib << 20)
            return TOO_LONG;
    }
    return ANSWERED;
}

/* Requests go to its standard input, reports come from its channel, and its prints are dropped. */
static bool start_server(Session *session, const Call *call, GError **error)
{
    g_auto(Job) job = launch_job(session->program, call, "GRIDJUDGE_SERVE=1");
    job.limits.seconds = SERVER_SECONDS;
    int in[2] = {-1, -1}, channel[2] = {-1, -1}, null = open("/dev/null", O_WRONLY | O_CLOEXEC);
    bool opened = null >= 0 && pipe2(in, O_CLOEXEC) == 0 && pipe2(channel, O_CLOEXEC) == 0;
    Streams streams = {.in = in[0], .out = null, .err = null, .channel = channel[1]};
    session->serving =
        (opened || fault_judge(error, "cannot start %s: %s", job.argv[0], g_strerror(errno))) &&
        runner_start(session->runner, &job, streams, error);
    close(null);
    close(in[0]);
    close(channel[1]);
    session->to = in[1];
    session->from = channel[0];
    if (session->serving)
        fcntl(session->to, F_SETFL, O_NONBLOCK);
    else
        close_pipes(session);
    return session->serving;
}

static ExchangeEnd send_call(Session *session, const Call *call)
{
    size_t size = 0;
    const char *arguments = call->input ? g_bytes_get_data(call->input, &size) : NULL;
    g_autoptr(GString) request = g_string_new(NULL);
    g_string_printf(request, "%zu %zu %zu\n", size, call->result_length, call->result_width);
    g_string_append_len(request, arguments, size);
    return exchange(session, request->str, request->len, call->limits);
}

/* Ends a server that gave no report, and puts the reason in the reply. */
static bool explain_failure(Session *session, ExchangeEnd result, const Call *call, Reply *reply,
                            GError **error)
{
    g_auto(Outcome) outcome = {0};
    if (!stop_server(session, &outcome, error))
        return false;
    if (result == TIMED_OUT)
        outcome.ending = END_CPU_TIME;
    else if (result == TOO_LONG)
        outcome.ending = END_OUTPUT;
    else if (outcome.ending == END_CANCELLED)
        outcome.ending = END_EXITED;
    reply_clear(reply);
    reply_read_outcome(reply, session->program, &outcome, call->limits);
    reply->loading = false; /* a server does not tell */
    return true;
}

bool session_call(Session *session, const Call *call, Reply *reply, GError **error)
{
    *reply = (Reply){.output = g_bytes_new("", 0), .printed = g_bytes_new("", 0), .call_ms = -1};
    ExchangeEnd result = ANSWERED;
    bool ready = session->serving;
    if (!ready) {
        if (!start_server(session, call, error))
            return false;
        result = exchange(session, "", 0, (Limits){.seconds = LOAD_SECONDS, .output_mib = 1});
        ready = result == ANSWERED && g_str_equal(session->line->str, "ready\n");
    }
    gint64 start = g_get_monotonic_time();
    if (ready)
        result = send_call(session, call);
    if (result != ANSWERED || !reply_read_report(reply, session->line->str, session->line->len - 1))
        return explain_failure(session, result, call, reply, error);
    reply->wall_ms = (g_get_monotonic_time() - start) / 1e3;
    /* An exception leaves a server sound; running out of stack or memory may not. */
    if (ready && (reply->verdict == AC || g_str_has_prefix(session->line->str, "error ")))
        return true;
    g_auto(Outcome) outcome = {0};
    return stop_server(session, &outcome, error);
}
