#include "harness/judge/passes.h"

#include "harness/base/files.h"
#include "harness/base/text.h"
#include "harness/problem/copies.h"

enum {
    FIRST_LINES = 8,
    LAST_LINES = 16,
    ASKED_LINES = 250, /* at each end, for someone who asked for this one case */
    EXCHANGE_BYTES = 8 << 10,
    ASKED_BYTES = 128 << 10,
    SHORT_TURNS = 400,
};

typedef enum { RECORDED_IF_SHORT, DIRECT, RECORDED } Mode;

/* One run through all the passes of a case. */
typedef struct {
    const Trial *trial;
    Runner *runner;
    Mode mode;
    Validation validation;
    Transcript *transcript; /* NULL in DIRECT */
    GString *exchange;
    bool too_long;
} Passes;

static void passes_clear(Passes *passes)
{
    validation_clear(&passes->validation);
    transcript_free(passes->transcript);
    g_string_free(passes->exchange, true);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Passes, passes_clear)

static void end_part(const Passes *passes)
{
    g_autofree char *lines = passes->transcript ? transcript_take(passes->transcript) : g_strdup("");
    g_string_append(passes->exchange, lines);
}

static void record(const Passes *passes, Direction direction, GBytes *text)
{
    transcript_add(passes->transcript, direction, g_bytes_get_data(text, NULL), g_bytes_get_size(text));
    end_part(passes);
}

/* `ruled` is false where a checker failed. */
static bool follow_ruling(bool ruled, const Ruling *ruling, Reply *reply)
{
    if (ruled && ruling->accepted)
        return true;
    g_free(reply->message);
    reply->message = ruled ? g_strdup(ruling->message) : NULL;
    reply->verdict = ruled ? WA : JE;
    return ruled;
}

static bool run_in_turn(Passes *passes, const Call *call, Reply *reply, Ruling *ruling, GError **error)
{
    const Trial *trial = passes->trial;
    if (!program_run(trial->program, passes->runner, call, reply, error))
        return false;
    record(passes, TO_SOLUTION, call->input);
    record(passes, FROM_SOLUTION, reply->output);
    return reply->verdict != AC ||
           follow_ruling(checker_ask(trial->context->checker, passes->runner, &passes->validation,
                                     reply->output, ruling, error),
                         ruling, reply);
}

static void explain_stall(Stall stall, Limits limits, Reply *reply)
{
    if (stall == NOT_STALLED || reply->verdict != TLE)
        return;
    g_free(reply->message);
    reply->message =
        stall == STALLED_WRITING
            ? g_strdup("it ran out of time, as it goes on writing and does not read the replies")
            : g_strdup_printf(
                  "it and the interactor were still waiting for each other after the limit of %g s. Flush "
                  "the output after each line, as fflush(stdout), std::endl and print(..., flush=True) do, "
                  "and read only what is sent",
                  limits.seconds);
}

static bool run_together(Passes *passes, const Call *call, Reply *reply, Ruling *ruling, GError **error)
{
    const Checker *checker = passes->trial->context->checker;
    const Validator *interactor = checker_interactor(checker);
    Validation *validation = &passes->validation;
    g_auto(GStrv) arguments = validation_arguments(validation, interactor);
    Call its_call = {.limits = interactor->limits, .arguments = arguments, .folder = validation->folder};
    g_auto(Reply) its_reply = {0};
    Dialogue dialogue = {.accepting_status = validator_accepting_status(interactor),
                         .transcript = passes->transcript,
                         .most_turns = passes->mode == RECORDED_IF_SHORT ? SHORT_TURNS : 0};
    if (!programs_talk(&dialogue, passes->runner, (Speaker){passes->trial->program, call, reply},
                       (Speaker){interactor->program, &its_call, &its_reply}, error))
        return false;
    end_part(passes);
    passes->too_long = dialogue.too_long;
    bool interactor_decides = dialogue.validator_first && its_reply.exit_status != dialogue.accepting_status;
    if (dialogue.too_long || (reply->verdict != AC && !interactor_decides)) {
        explain_stall(dialogue.stall, call->limits, reply);
        return true;
    }
    bool ruled = validation_rule(validation, interactor, &its_reply, ruling, error) &&
                 (!ruling->accepted || checker_ask(checker, passes->runner, validation, NULL, ruling, error));
    return follow_ruling(ruled, ruling, reply);
}

/* Each pass gets a new working folder, so that the solution can leave itself nothing. */
static bool run_pass(Passes *passes, GBytes *input, Reply *reply, Ruling *ruling, GError **error)
{
    Trial trial = *passes->trial;
    trial.input = input;
    const Problem *problem = trial.context->problem;
    g_autofree char *workspace = NULL;
    Call call;
    if (!copy_workspace(problem, trial.test, trial.program->name, &workspace, error) ||
        !trial_call(&trial, &call, error))
        return false;
    call.folder = workspace;
    bool ran = (problem->interactor ? run_together : run_in_turn)(passes, &call, reply, ruling, error);
    g_bytes_unref(call.input);
    if (workspace)
        folder_remove(workspace);
    return ran;
}

static void keep_most(Reply *reply, const Reply *earlier)
{
    reply->cpu_ms = MAX(reply->cpu_ms, earlier->cpu_ms);
    reply->wall_ms = MAX(reply->wall_ms, earlier->wall_ms);
    reply->memory_kib = MAX(reply->memory_kib, earlier->memory_kib);
}

static void name_pass(int pass, Reply *reply, GError **error)
{
    g_autofree char *message = reply->message;
    reply->message = message ? g_strdup_printf("in pass %d, %s", pass, message) : NULL;
    g_prefix_error(error, "in pass %d, ", pass);
}

/* An exchange that was too long for RECORDED_IF_SHORT leaves a reply that means nothing. */
static bool run_all(const Trial *trial, Runner *runner, Mode mode, Reply *reply, Ruling *ruling,
                    bool *too_long, GError **error)
{
    g_auto(Passes) passes = {.trial = trial, .runner = runner, .mode = mode, .exchange = g_string_new(NULL)};
    if (mode != DIRECT)
        passes.transcript = trial->asked_for ? transcript_new(ASKED_LINES, ASKED_LINES)
                                             : transcript_new(FIRST_LINES, LAST_LINES);
    if (!checker_open(trial->context->checker, trial->test, trial->input, trial->answer, &passes.validation,
                      error))
        return false;
    int pass = 0;
    bool ran = true;
    for (GBytes *next = trial->input; ran && next && reply->verdict == AC && !passes.too_long; pass++) {
        g_auto(Reply) earlier = *reply;
        *reply = (Reply){0};
        g_string_append(passes.exchange, pass ? "---\n" : "");
        ran = run_pass(&passes, next, reply, ruling, error);
        keep_most(reply, &earlier);
        next = passes.validation.next_input;
    }
    if (trial->context->problem->passes)
        name_pass(pass, reply, error);
    g_autoptr(GBytes) lines = g_bytes_new_static(passes.exchange->str, passes.exchange->len);
    reply->exchange =
        mode == DIRECT ? NULL : text_cut(lines, trial->asked_for ? ASKED_BYTES : EXCHANGE_BYTES);
    *too_long = passes.too_long;
    return ran;
}

/* The verdict stands whatever comes of this. The run gets more time, since recording slows both sides. */
static void record_again(const Trial *trial, Runner *runner, Reply *reply)
{
    Trial again = *trial;
    again.limits.seconds *= reply->verdict == TLE ? 1 : 3;
    g_auto(Reply) second = {0};
    g_auto(Ruling) ruling = {0};
    run_all(&again, runner, RECORDED, &second, &ruling, &(bool){false}, NULL);
    if (second.verdict == reply->verdict)
        reply->exchange = g_steal_pointer(&second.exchange);
    bool same = reply->exchange && !g_strcmp0(second.message, reply->message);
    if (!same && !reply->note)
        reply->note = g_strdup_printf("a long exchange is recorded on a second run, and that one %s%s",
                                      reply->exchange ? "ended otherwise: " : "got ",
                                      reply->exchange ? second.message : verdict_name(second.verdict));
}

/* Recording more than doubles the cost of a round trip. So an exchange that proves long starts again on
 * direct pipes, and is recorded on a further run only if someone will read it. */
bool passes_run(const Trial *trial, Runner *runner, Reply *reply, Ruling *ruling, GError **error)
{
    bool too_long = false;
    bool ran = run_all(trial, runner, RECORDED_IF_SHORT, reply, ruling, &too_long, error);
    if (!ran || !too_long)
        return ran;
    reply_clear(reply);
    ruling_clear(ruling);
    ran = run_all(trial, runner, DIRECT, reply, ruling, &too_long, error);
    if (is_failure(reply->verdict) ? !trial->verdict_only : ran && reply->verdict == AC && trial->asked_for)
        record_again(trial, runner, reply);
    return ran;
}
