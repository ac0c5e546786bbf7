/* From what a process did and what its driver reported, to a verdict in words. */
#include "harness/base/regex.h"
#include "harness/base/text.h"
#include "harness/lang/unreadable.h"
#include "harness/run/ulimits.h"

enum { MESSAGE_BYTES = 400, REMARK_BYTES = 600, SEARCHED_BYTES = 64 << 10, SEARCHED_LINE = 1000 };

void reply_clear(Reply *reply)
{
    g_free(reply->message);
    g_free(reply->note);
    g_free(reply->exchange);
    g_clear_pointer(&reply->output, g_bytes_unref);
    g_clear_pointer(&reply->printed, g_bytes_unref);
    *reply = (Reply){0};
}

char *reply_explain(const Reply *reply)
{
    return g_strconcat(reply->loading ? "it failed while loading: " : "", reply->message,
                       reply->note ? "; " : "", reply->note, NULL);
}

char *reply_remarks(const Reply *reply)
{
    GBytes *stream = reply->printed && g_bytes_get_size(reply->printed) ? reply->printed : reply->output;
    g_autofree char *said = stream ? g_strstrip(text_cut(stream, REMARK_BYTES)) : g_strdup("");
    return g_strconcat(*said ? ": " : "", said, reply->note ? "\n" : "", reply->note, NULL);
}

/* Takes over `message`. */
static void fail(Reply *reply, Verdict verdict, char *message)
{
    g_free(reply->message);
    reply->verdict = verdict;
    reply->message = message;
}

static void fail_for_stack(Reply *reply)
{
    fail(reply, RE, g_strdup("stack overflow: recursion that is too deep or endless, or a huge local array"));
}

static void fail_for_memory(Reply *reply)
{
    fail(reply, MLE, g_strdup("asked for more memory than it may have"));
}

bool reply_read_report(Reply *reply, const char *line, size_t length)
{
    g_autofree char *text = g_strndup(line, length);
    char *json = NULL;
    guint64 call_ns =
        g_str_has_prefix(text, "result ") ? g_ascii_strtoull(text + strlen("result "), &json, 10) : 0;
    if (json && *json == ' ') {
        reply->call_ms = (double)call_ns / 1e6;
        g_bytes_unref(reply->output);
        reply->output = g_string_free_to_bytes(g_string_append_c(g_string_new(g_strchug(json)), '\n'));
    } else if (g_str_has_prefix(text, "error ")) {
        fail(reply, RE, g_strdup(text + strlen("error ")));
        reply->crash =
            g_str_hash(g_strdelimit(text, ":", '\0')); /* a driver puts the details after a colon */
    } else if (g_str_equal(text, "stack")) {
        fail_for_stack(reply);
    } else if (g_str_equal(text, "memory")) {
        fail_for_memory(reply);
    } else {
        return false;
    }
    return true;
}

/* With its newline; empty unless the channel ends with a whole line. */
static const char *last_report(GBytes *channel)
{
    size_t size;
    const char *text = g_bytes_get_data(channel, &size);
    if (size == 0 || text[size - 1] != '\n')
        return "";
    const char *before = memrchr(text, '\n', size - 1);
    return before ? before + 1 : text;
}

static bool read_last_report(Reply *reply, GBytes *channel)
{
    const char *line = last_report(channel);
    return reply_read_report(reply, line, strcspn(line, "\n"));
}

/* The part of standard error that is searched for a cause: its last lines, each cut short. A search may take
 * the square of a line's length. */
static char *last_words(const GString *errors)
{
    GString *kept = g_string_new(NULL);
    size_t column = 0;
    for (size_t at = errors->len - MIN(errors->len, SEARCHED_BYTES); at < errors->len; at++) {
        column = errors->str[at] == '\n' ? 0 : column + 1;
        if (column < SEARCHED_LINE && errors->str[at])
            g_string_append_c(kept, errors->str[at]);
    }
    return g_string_free(kept, false);
}

/* What a sanitizer or the C++ runtime said of a crash, with the innermost line that is the user's. Any
 * program may hold machine code, so this is no driver's business. */
static char *native_crash(const char *errors, guint *crash)
{
    g_autofree char *exception = regex_find("terminate called after throwing an instance of '(.*)'", errors);
    g_autofree char *finding = regex_find(": runtime error: (.*)|: (Assertion .* failed)|"
                                          "ERROR: AddressSanitizer: ([\\w-]+(?: double-free)?)",
                                          errors);
    g_autofree char *line = regex_find("(?m)^ +#\\d+ .*?\\b(source/[^\\s:]+:\\d+)", errors);
    if (!exception && !finding)
        return NULL;
    g_autofree char *kind =
        exception ? g_strdup(exception) : g_strndup(finding, strcspn(finding, ":0123456789"));
    *crash = g_str_hash(kind);
    GString *message =
        exception ? g_string_append(g_string_new("uncaught exception "), exception) : g_string_new(finding);
    g_string_replace(message, "SEGV", "bad memory access", 1);
    g_string_replace(message, "stack-overflow", "stack overflow", 1);
    if (line)
        g_string_append_printf(message, " at %s", line);
    return g_string_free(message, false);
}

/* What a language's own runtime said of a crash, with the first line that it names of the user's. */
static char *runtime_crash(const Language *language, const char *errors, guint *crash)
{
    g_autofree char *words = regex_find(language->crash, errors);
    if (!words)
        return NULL;
    g_autofree char *kind = g_strndup(words, strcspn(words, "0123456789"));
    g_autofree char *line = regex_find("\\bsource/[^\\s:]+:\\d+", errors);
    *crash = g_str_hash(kind);
    return g_strjoin(" at ", words, line, NULL);
}

/* A sanitizer's traces run on through the driver and the start-up code, and end with a dump of its own
 * memory. */
static void trim_sanitizer_report(GString *errors)
{
    static const char NOISE[] =
        "(?m)^ ++#\\d++ .{0,1000}(?:gridjudge_|driver/|__libc_start|\\b_start\\b).*+\\n?"
        "|^Shadow bytes around(?s:.*)";
    if (!strstr(errors->str, "Sanitizer") && !strstr(errors->str, ": runtime error: "))
        return;
    g_autofree char *trimmed = regex_replace(NOISE, errors->str, "");
    g_string_assign(errors, trimmed);
}

/* A runtime follows its words on a stack overflow with a dump of its own frames. */
static void trim_overflow_report(const Language *language, const char *last, GString *errors)
{
    g_autofree char *words = language ? regex_find(language->stack_overflow, last) : NULL;
    const char *at = words ? strstr(errors->str, words) : NULL;
    if (at)
        g_string_truncate(errors, (size_t)(strchrnul(at, '\n') - errors->str));
}

static const Verdict VERDICT_OF_FAILURE[] = {
    [END_EXITED] = RE,     [END_SIGNALLED] = RE, [END_PROCESSES] = RE, [END_CPU_TIME] = TLE,
    [END_WALL_TIME] = TLE, [END_MEMORY] = MLE,   [END_OUTPUT] = OLE,   [END_CANCELLED] = SKIP,
};

/* For a call that ended well without a result. Free the message. */
static char *why_no_result(const Signature *called, GBytes *channel)
{
    const char *stray = last_report(channel);
    if (!*stray || g_str_equal(stray, "loaded\n"))
        return g_strdup_printf("exited before %s returned", called->name);
    return g_strchomp(g_strconcat("its driver ended on a line that is no report: ", stray, NULL));
}

static void give_verdict(Reply *reply, const Program *program, const Outcome *outcome, const char *errors,
                         Limits limits)
{
    const Language *language = launch_language(program->launch);
    bool ended_itself = outcome->ending == END_EXITED || outcome->ending == END_SIGNALLED;
    bool reports = language && language->driver && (program->called || !outcome_ok(outcome));
    bool reported = ended_itself && reports && read_last_report(reply, outcome->channel);
    if (reply->verdict != AC)
        return;
    if (outcome_ok(outcome)) {
        if (program->called && !reported)
            fail(reply, RE, why_no_result(program->called, outcome->channel));
    } else if (ended_itself && language && regex_matches(language->out_of_memory, errors)) {
        fail_for_memory(reply);
    } else if (ended_itself && language && regex_matches(language->stack_overflow, errors)) {
        fail_for_stack(reply);
    } else {
        reply->crash = (guint)outcome->code << 4 | outcome->ending;
        char *crash = !ended_itself                 ? NULL
                      : language && language->crash ? runtime_crash(language, errors, &reply->crash)
                                                    : native_crash(errors, &reply->crash);
        g_autofree char *ending = crash ? crash : outcome_describe(outcome, limits);
        bool traceable = outcome->ending == END_SIGNALLED && language && language->sanitize;
        fail(reply, VERDICT_OF_FAILURE[outcome->ending],
             g_strconcat(ending, traceable ? "; judge --sanitize gives the line" : "", NULL));
    }
}

static GString *with_users_names(const Launch *launch, const char *text, size_t length)
{
    if (!launch->source || length == 0)
        return g_string_new_len(text, length);
    return source_restore_names(launch->source, launch->compiled.folder, text, length);
}

static char *shown_message(const Launch *launch, const char *message)
{
    g_autoptr(GBytes) named = g_string_free_to_bytes(with_users_names(launch, message, strlen(message)));
    return text_cut(named, MESSAGE_BYTES);
}

/* A whole program that ended well, and whose driver reported an error all the same, lost a thread. */
static char *note_on_threads(const Launch *launch, GBytes *channel)
{
    g_auto(Reply) thread = {0};
    if (!read_last_report(&thread, channel) || !thread.message)
        return NULL;
    g_autofree char *cause = shown_message(launch, thread.message);
    return g_strconcat("one of its threads died: ", cause, NULL);
}

void reply_read_outcome(Reply *reply, const Program *program, const Outcome *outcome, Limits limits)
{
    *reply = (Reply){.output = program->called ? g_bytes_new("", 0) : g_bytes_ref(outcome->out),
                     .exit_status = outcome->ending == END_EXITED ? outcome->code : -1,
                     .cpu_ms = outcome->cpu_ms,
                     .wall_ms = outcome->wall_ms,
                     .call_ms = -1,
                     .memory_kib = outcome->memory_kib};
    g_autoptr(GString) errors =
        g_string_new_len(g_bytes_get_data(outcome->err, NULL), g_bytes_get_size(outcome->err));
    g_autofree char *last = last_words(errors);
    give_verdict(reply, program, outcome, last, limits);
    if (reply->message) {
        reply->loading =
            program->called && !g_str_has_prefix(g_bytes_get_data(outcome->channel, NULL), "loaded\n");
        reply->note = reply->verdict == TLE ? NULL : ulimits_note(outcome, limits);
        fail(reply, reply->verdict, shown_message(program->launch, reply->message));
        trim_sanitizer_report(errors);
        trim_overflow_report(launch_language(program->launch), last, errors);
    }
    if (!program->called && reply->verdict == AC)
        reply->note = note_on_threads(program->launch, outcome->channel);
    if (!reply->note && *last) {
        g_autoptr(GString) named = with_users_names(program->launch, last, strlen(last));
        reply->note = unreadable_note(program, named->str);
    }
    GString *printed = with_users_names(program->launch, errors->str, errors->len);
    if (program->called)
        g_string_prepend_len(printed, g_bytes_get_data(outcome->out, NULL), g_bytes_get_size(outcome->out));
    reply->printed = g_string_free_to_bytes(printed);
}
