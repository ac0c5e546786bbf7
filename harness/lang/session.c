#include "harness/lang/session.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "harness/lang/launch.h"
#include "harness/run/linux/memory_file.h"

/* The server's own limit on time only has to outlast any search; each call has a deadline here. */
enum { SERVER_SECONDS = 1000000, LOAD_SECONDS = 20 };

enum { FALSE_ALARMS = 3 }; /* after which staying loaded is taken to disturb the program */

struct Session {
    const Program *program;
    Runner *runner;
    bool serving;
    int to, from;
    int out;       /* a whole program's standard output */
    GString *line; /* what the server has answered so far */
    bool time_out_confirmed, crash_confirmed;
    int false_alarms;
};

typedef enum { ANSWERED, CLOSED, TIMED_OUT, TOO_LONG } ExchangeEnd;

Session *session_new(const Program *program, Runner *runner)
{
    Session *session = g_new(Session, 1);
    *session = (Session){.program = program, .runner = runner, .line = g_string_new(NULL)};
    return session;
}

static void close_streams(const Session *session)
{
    close(session->out);
    close(session->to);
    close(session->from);
}

static bool stop_server(Session *session, Outcome *outcome, GError **error)
{
    session->serving = false;
    runner_cancel(session->runner);
    close_streams(session);
    return runner_wait(session->runner, outcome, error);
}

static bool unload(Session *session, GError **error)
{
    g_auto(Outcome) outcome = {0};
    return !session->serving || stop_server(session, &outcome, error);
}

void session_free(Session *session)
{
    if (!session)
        return;
    unload(session, NULL);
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

/* Requests go to its standard input, reports come from its channel, and a function's prints are dropped. */
static bool start_server(Session *session, const Call *call, GError **error)
{
    g_auto(Job) job = launch_job(session->program, &(Call){.limits = call->limits}, "GRIDJUDGE_SERVE=1");
    job.limits.seconds = SERVER_SECONDS;
    int in[2] = {-1, -1}, channel[2] = {-1, -1}, null = open("/dev/null", O_WRONLY | O_CLOEXEC);
    session->out = session->program->called ? -1 : memory_file_for_output();
    int out = session->program->called ? null : session->out;
    bool opened = null >= 0 && out >= 0 && pipe2(in, O_CLOEXEC) == 0 && pipe2(channel, O_CLOEXEC) == 0;
    Streams streams = {.in = in[0], .out = out, .err = null, .channel = channel[1]};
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
        close_streams(session);
    return session->serving;
}

static ExchangeEnd send_call(Session *session, const Call *call)
{
    size_t size = 0;
    const char *arguments = call->input ? g_bytes_get_data(call->input, &size) : NULL;
    g_autoptr(GString) request = g_string_new(NULL);
    if (session->program->called)
        g_string_printf(request, "%zu %zu %zu\n", size, call->result_length, call->result_width);
    else
        g_string_printf(request, "%zu %s\n", size, call->arguments ? call->arguments[0] : "");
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

/* False for a line that is no ending. */
static bool read_ending(const Session *session, const Call *call, Reply *reply)
{
    const GString *line = session->line;
    if (session->program->called)
        return reply_read_report(reply, line->str, line->len - 1);
    g_bytes_unref(reply->output);
    reply->output = memory_file_read(session->out, call->limits.output_mib << 20);
    if (ftruncate(session->out, 0) != 0)
        return false;
    if (!g_str_has_prefix(line->str, "exit "))
        return reply_read_report(reply, line->str, line->len - 1);
    reply->exit_status = (int)g_ascii_strtoll(line->str + strlen("exit "), NULL, 10);
    if (reply->exit_status) {
        reply->verdict = RE;
        reply->crash = (guint)reply->exit_status;
        reply->message = g_strdup_printf("exited with status %d", reply->exit_status);
    }
    return true;
}

static bool call_loaded(Session *session, const Call *call, Reply *reply, GError **error)
{
    *reply = (Reply){
        .output = g_bytes_new("", 0), .printed = g_bytes_new("", 0), .exit_status = -1, .call_ms = -1};
    ExchangeEnd result = ANSWERED;
    bool ready = session->serving;
    if (!ready) {
        if (!start_server(session, call, error))
            return false;
        result = exchange(session, "", 0, (Limits){.seconds = LOAD_SECONDS, .output_mib = 1});
        ready = result == ANSWERED && g_str_equal(session->line->str, "ready\n");
        if (result == TIMED_OUT) /* too dear to find out twice */
            session->false_alarms = FALSE_ALARMS;
    }
    gint64 start = g_get_monotonic_time();
    if (ready)
        result = send_call(session, call);
    if (result != ANSWERED || !read_ending(session, call, reply))
        return explain_failure(session, result, call, reply, error);
    reply->wall_ms = (g_get_monotonic_time() - start) / 1e3;
    /* An exception leaves a server sound; running out of stack or memory may not. */
    bool sound =
        reply->verdict == AC || reply->exit_status > 0 || g_str_has_prefix(session->line->str, "error ");
    return (ready && sound) || unload(session, error);
}

bool session_call(Session *session, const Call *call, Reply *reply, GError **error)
{
    if (!session->program->serves || session->false_alarms >= FALSE_ALARMS)
        return program_run(session->program, session->runner, call, reply, error);
    if (!call_loaded(session, call, reply, error))
        return false;
    bool timed_out = reply->verdict == TLE;
    bool *confirmed = timed_out ? &session->time_out_confirmed : &session->crash_confirmed;
    /* A whole program that exits takes its server along, and may have done nothing wrong. */
    bool cut_off = !session->program->called && !session->serving && !timed_out;
    if (!cut_off && (reply->verdict == AC || *confirmed))
        return true;

    guint crash = reply->crash; /* as the later ones will have it */
    reply_clear(reply);
    if (!unload(session, error) || !program_run(session->program, session->runner, call, reply, error))
        return false;
    reply->crash = crash;
    *confirmed = reply->verdict != AC;
    bool close_call = timed_out && reply->wall_ms > 1000 * call->limits.seconds / 2;
    session->false_alarms += !*confirmed && !close_call;
    return true;
}
