#include "harness/lang/session.h"

#include "harness/lang/server.h"

enum { LOAD_SECONDS = 20 };

enum { FALSE_ALARMS = 3 }; /* after which staying loaded is taken to disturb the program */

struct Session {
    Server server;
    bool time_out_confirmed, crash_confirmed;
    int false_alarms;
};

Session *session_new(const Program *program, Runner *runner)
{
    Session *session = g_new(Session, 1);
    *session = (Session){.server = server_new(program, runner)};
    return session;
}

void session_free(Session *session)
{
    if (!session)
        return;
    server_clear(&session->server);
    runner_free(session->server.runner);
    g_free(session);
}

/* Ends a server that gave no report, and puts the reason in the reply. */
static bool explain_failure(Session *session, ExchangeEnd result, const Call *call, Reply *reply,
                            GError **error)
{
    g_auto(Outcome) outcome = {0};
    if (!server_stop(&session->server, &outcome, error))
        return false;
    if (result == TIMED_OUT)
        outcome.ending = END_CPU_TIME;
    else if (result == TOO_LONG)
        outcome.ending = END_OUTPUT;
    else if (outcome.ending == END_CANCELLED)
        outcome.ending = END_EXITED;
    reply_clear(reply);
    reply_read_outcome(reply, session->server.program, &outcome, call->limits);
    reply->loading = false; /* a server does not tell */
    return true;
}

/* False for a line that is no ending. */
static bool read_ending(const Session *session, const Call *call, Reply *reply)
{
    const GString *line = session->server.said;
    if (session->server.program->called)
        return reply_read_report(reply, line->str, line->len - 1);
    GBytes *output = server_take_output(&session->server, call->limits.output_mib << 20);
    if (!output)
        return false;
    g_bytes_unref(reply->output);
    reply->output = output;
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
    bool ready = session->server.running;
    if (!ready) {
        if (!server_start(&session->server, "GRIDJUDGE_SERVE=1", call->limits, false, error))
            return false;
        result = server_listen(&session->server, LOAD_SECONDS);
        ready = result == ANSWERED && g_str_equal(session->server.said->str, "ready\n");
        if (result == TIMED_OUT) /* too dear to find out twice */
            session->false_alarms = FALSE_ALARMS;
    }
    gint64 start = g_get_monotonic_time();
    if (ready)
        result = server_ask(&session->server, call, NULL);
    if (result != ANSWERED || !read_ending(session, call, reply))
        return explain_failure(session, result, call, reply, error);
    reply->wall_ms = (g_get_monotonic_time() - start) / 1e3;
    /* An exception leaves a server sound; running out of stack or memory may not. */
    bool sound = reply->verdict == AC || reply->exit_status > 0 ||
                 g_str_has_prefix(session->server.said->str, "error ");
    return (ready && sound) || server_stop(&session->server, NULL, error);
}

bool session_call(Session *session, const Call *call, Reply *reply, GError **error)
{
    if (!session->server.program->serves || session->false_alarms >= FALSE_ALARMS)
        return program_run(session->server.program, session->server.runner, call, reply, error);
    if (!call_loaded(session, call, reply, error))
        return false;
    bool timed_out = reply->verdict == TLE;
    bool *confirmed = timed_out ? &session->time_out_confirmed : &session->crash_confirmed;
    /* A whole program that exits takes its server along, and may have done nothing wrong. */
    bool cut_off = !session->server.program->called && !session->server.running && !timed_out;
    if (!cut_off && (reply->verdict == AC || *confirmed))
        return true;

    guint crash = reply->crash; /* as the later ones will have it */
    reply_clear(reply);
    if (!server_stop(&session->server, NULL, error) ||
        !program_run(session->server.program, session->server.runner, call, reply, error))
        return false;
    reply->crash = crash;
    *confirmed = reply->verdict != AC;
    bool close_call = timed_out && reply->wall_ms > 1000 * call->limits.seconds / 2;
    session->false_alarms += !*confirmed && !close_call;
    return true;
}
