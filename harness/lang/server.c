#include "harness/lang/server.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "harness/run/linux/memory_file.h"

enum { SERVER_SECONDS = 1000000 }; /* only has to outlast any search */

Server server_new(const Program *program, Runner *runner)
{
    return (Server){.program = program, .runner = runner, .said = g_string_new(NULL)};
}

void server_clear(Server *server)
{
    server_stop(server, NULL, NULL);
    g_string_free(server->said, true);
}

static void close_streams(const Server *server)
{
    close(server->out);
    close(server->to);
    close(server->from);
}

/* Requests go to its standard input, and reports come from its channel. */
bool server_start(Server *server, const char *setting, Limits limits, bool keep_prints, GError **error)
{
    g_auto(Job) job = launch_job(server->program, &(Call){.limits = limits}, setting);
    job.limits.seconds = SERVER_SECONDS;
    int in[2] = {-1, -1}, channel[2] = {-1, -1}, null = open("/dev/null", O_WRONLY | O_CLOEXEC);
    bool drops_output = server->program->called && !keep_prints;
    server->out = drops_output ? -1 : memory_file_for_output();
    int out = drops_output ? null : server->out;
    bool opened = null >= 0 && out >= 0 && pipe2(in, O_CLOEXEC) == 0 && pipe2(channel, O_CLOEXEC) == 0;
    Streams streams = {.in = in[0], .out = out, .err = keep_prints ? out : null, .channel = channel[1]};
    server->running = (opened || fault_judge(error, "cannot start %s: %s", job.argv[0], g_strerror(errno))) &&
                      runner_start(server->runner, &job, streams, error);
    close(null);
    close(in[0]);
    close(channel[1]);
    server->to = in[1];
    server->from = channel[0];
    if (server->running)
        fcntl(server->to, F_SETFL, O_NONBLOCK);
    else
        close_streams(server);
    return server->running;
}

bool server_stop(Server *server, Outcome *outcome, GError **error)
{
    if (!server->running)
        return true;
    server->running = false;
    runner_cancel(server->runner);
    close_streams(server);
    g_auto(Outcome) unwanted = {0};
    return runner_wait(server->runner, outcome ? outcome : &unwanted, error);
}

static bool ends_with_line(const GString *text, const char *start)
{
    if (!text->len || text->str[text->len - 1] != '\n')
        return false;
    const char *before = memrchr(text->str, '\n', text->len - 1);
    return g_str_has_prefix(before ? before + 1 : text->str, start);
}

/* It never blocks on a server that has stopped reading. */
static ExchangeEnd exchange(Server *server, const char *request, size_t left, Limits limits, const char *last)
{
    gint64 deadline = g_get_monotonic_time() + (gint64)(limits.seconds * G_USEC_PER_SEC);
    GString *said = g_string_truncate(server->said, 0);
    while (!ends_with_line(said, last)) {
        ssize_t sent = left ? write(server->to, request, left) : 0;
        if (sent < 0 && errno != EAGAIN)
            return CLOSED;
        request += MAX(sent, 0);
        left -= MAX(sent, 0);

        struct pollfd pipes[] = {{.fd = server->from, .events = POLLIN},
                                 {.fd = left ? server->to : -1, .events = POLLOUT}};
        gint64 wait_us = deadline - g_get_monotonic_time();
        if (poll(pipes, 2, (int)CLAMP(wait_us / 1000 + 1, 0, G_MAXINT)) == 0)
            return TIMED_OUT;
        if (!pipes[0].revents)
            continue;
        char piece[1 << 14];
        ssize_t got = read(server->from, piece, sizeof piece);
        if (got <= 0)
            return CLOSED;
        if (g_string_append_len(said, piece, got)->len > limits.output_mib << 20)
            return TOO_LONG;
    }
    return ANSWERED;
}

ExchangeEnd server_listen(Server *server, double seconds)
{
    return exchange(server, "", 0, (Limits){.seconds = seconds, .output_mib = 1}, "");
}

ExchangeEnd server_ask(Server *server, const Call *call, const char *last)
{
    size_t size = 0;
    const char *arguments = call->input ? g_bytes_get_data(call->input, &size) : NULL;
    g_autoptr(GString) request = g_string_new(NULL);
    if (server->program->called)
        g_string_printf(request, "%zu %zu %zu\n", size, call->result_length, call->result_width);
    else
        g_string_printf(request, "%zu %s\n", size, call->arguments ? call->arguments[0] : "");
    g_string_append_len(request, arguments, size);
    return exchange(server, request->str, request->len, call->limits, last ? last : "");
}

GBytes *server_take_output(const Server *server, size_t most)
{
    g_autoptr(GBytes) output = memory_file_read(server->out, most);
    return ftruncate(server->out, 0) == 0 ? g_steal_pointer(&output) : NULL;
}
