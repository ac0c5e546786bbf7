#include "harness/lang/loaded.h"

#include "harness/lang/server.h"

/* The shares of the limits that it gets. Code that is already compiled can be ten times as fast as cold. */
enum { LOAD_TIME_SHARE = 4, CALL_TIME_SHARE = 20, MEMORY_SHARE = 2, OUTPUT_SHARE = 2 };

static const double MOST_CALL_SECONDS = 0.5; /* beside which a start is cheap */
static const char DONE[] = "done ";

struct Loaded {
    Server server;
    bool given_up;
};

Loaded *loaded_new(const Program *program, Runner *runner)
{
    Loaded *loaded = g_new(Loaded, 1);
    *loaded = (Loaded){.server = server_new(program, runner)};
    return loaded;
}

void loaded_free(Loaded *loaded)
{
    server_clear(&loaded->server);
    runner_free(loaded->server.runner);
    g_free(loaded);
}

static bool load(Server *server, Limits limits)
{
    limits.memory_mib = MAX(limits.memory_mib / MEMORY_SHARE, 1);
    return server->running || (server_start(server, "GRIDJUDGE_SERVE=isolated", limits, true, NULL) &&
                               server_listen(server, limits.seconds / LOAD_TIME_SHARE) == ANSWERED &&
                               g_str_equal(server->said->str, "ready\n"));
}

/* Whether the call came to its end, printed little and left no file for the next to find. */
static bool ask(Server *server, Call call)
{
    size_t most = (call.limits.output_mib << 20) / OUTPUT_SHARE;
    call.limits.seconds = MIN(call.limits.seconds / CALL_TIME_SHARE, MOST_CALL_SECONDS);
    g_autoptr(GBytes) printed =
        server_ask(server, &call, DONE) == ANSWERED ? server_take_output(server, most) : NULL;
    return printed && g_bytes_get_size(printed) + server->said->len < most &&
           runner_scratch_is_clear(server->runner);
}

bool loaded_call(Loaded *loaded, const Call *call, Reply *reply)
{
    Server *server = &loaded->server;
    bool ready = !loaded->given_up && load(server, call->limits);
    gint64 start = g_get_monotonic_time();
    loaded->given_up = !ready || !ask(server, *call);
    if (loaded->given_up) {
        server_stop(server, NULL, NULL);
        return false;
    }
    const char *result = server->said->str, *end = strchr(result, '\n');
    if (!g_str_has_prefix(result, "result ") || !end || !g_str_has_prefix(end + 1, DONE))
        return false;
    double ms = (double)(g_get_monotonic_time() - start) / 1e3;
    long memory_kib = g_ascii_strtoll(end + 1 + strlen(DONE), NULL, 10);
    *reply = (Reply){.printed = g_bytes_new("", 0), .cpu_ms = ms, .wall_ms = ms, .memory_kib = memory_kib};
    /* The warden's samples may have missed the peak. */
    if ((size_t)memory_kib < (call->limits.memory_mib << 10) / MEMORY_SHARE &&
        reply_read_report(reply, result, (size_t)(end - result)))
        return true;
    reply_clear(reply);
    return false;
}
