#include "harness/judge/task.h"

#include "harness/base/paths.h"
#include "harness/base/text.h"
#include "harness/problem/copies.h"

enum {
    SHOWN_BYTES = 1024,
    SHOWN_INPUT_BYTES = 4096,
    DRAWN_BYTES = 128 << 10, /* a board is always kept up to this, which no legal one passes */
    MOST_KEPT_BYTES = 2 << 20,
    ALL_KEPT_BYTES = 16 << 20,
    ASKED_BYTES = 64 << 10,
    WORTH_LOADING = 8,            /* cases */
    MOST_LOADED_BYTES = 64 << 10, /* a larger input is there to test speed or memory */
};

static bool shows_prints(const Selection *selection)
{
    return selection->options->cases || selection->options->input;
}

size_t task_kept_bytes(const Selection *selection, size_t solutions)
{
    size_t failures = 0;
    const Case *last = NULL;
    EACH_ITEM (const Case, test, selection->cases) {
        failures += !last || test->group != last->group || selection->options->keep_going ||
                    test->group->scoring.rule.keep_going;
        last = test;
    }
    size_t share = selection->options->verdicts_only ? 0 : ALL_KEPT_BYTES / MAX(failures * solutions, 1);
    return CLAMP(share, selection->problem->puzzle ? DRAWN_BYTES : SHOWN_INPUT_BYTES, MOST_KEPT_BYTES);
}

/* Many solutions fail the same case, and its input is the bulk of each failure. */
static json_t *shown_input(const Selection *selection, const Trial *trial)
{
    static GMutex lock;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    if (!g_hash_table_contains(selection->shown, trial->test)) {
        bool whole = g_bytes_get_size(trial->input) <= selection->kept_bytes;
        g_autofree char *cut = text_cut(trial->input, whole ? selection->kept_bytes : SHOWN_INPUT_BYTES);
        g_hash_table_insert(selection->shown, (void *)trial->test, json_string(cut));
    }
    return json_incref(g_hash_table_lookup(selection->shown, trial->test));
}

/* A file that holds the input whole. A case that has none gets one in the cache. */
static json_t *input_file_json(const Selection *selection, const Trial *trial)
{
    const char *stored = trial->test ? trial->test->input_path : selection->options->input;
    bool lasts = stored && g_file_test(stored, G_FILE_TEST_IS_REGULAR) && !g_str_has_prefix(stored, "/dev/");
    g_autofree char *path = lasts ? g_strdup(stored) : path_keep_input(trial->input);
    return text_json(path);
}

static json_t *failure_json(const Selection *selection, const Trial *trial, const Reply *reply,
                            const Ruling *ruling)
{
    size_t in_answer = ruling->located ? ruling->answer_offset : 0;
    size_t in_output = ruling->located ? ruling->output_offset : 0;
    g_autofree char *message = text_visible(reply->message, -1);
    json_t *input = reply->loading ? json_string("") : shown_input(selection, trial);
    bool has_answer = !reply->loading && !problem_steps(selection->problem); /* else it is no right output */
    g_autofree char *answer = has_answer ? text_around(trial->answer, SHOWN_BYTES, &in_answer) : g_strdup("");
    g_autofree char *output = text_around(reply->output, SHOWN_BYTES, &in_output);
    g_autofree char *printed = text_cut(reply->printed, 2 * (size_t)SHOWN_BYTES);
    json_t *difference = ruling->located ? json_pack("{sI sI}", "answer", (json_int_t)in_answer, "output",
                                                     (json_int_t)in_output)
                                         : NULL;
    return json_pack("{ss so so? ss ss ss so? sb}", "message", message, "input", input, "input_file",
                     reply->loading ? NULL : input_file_json(selection, trial), "answer", answer, "output",
                     output, "printed", printed, "difference", difference, "loading", reply->loading);
}

static json_t *case_json(const Case *test, const Reply *reply, json_t *failure)
{
    return json_pack("{so so ss sf sf sI so? so?}", "name", text_json(test->name), "group",
                     text_json(test->group->name), "verdict", verdict_name(reply->verdict), "cpu_ms",
                     reply->cpu_ms, "wall_ms", reply->wall_ms, "memory_kib", (json_int_t)reply->memory_kib,
                     "call_ms", reply->call_ms < 0 ? NULL : json_real(reply->call_ms), "failure", failure);
}

json_t *task_record(const Task *task)
{
    json_t *record =
        task->record ? task->record : case_json(task->test, &(Reply){.verdict = SKIP, .call_ms = -1}, NULL);
    json_object_set_new(record, "index", json_integer(task->index));
    return record;
}

bool task_may_stay_loaded(const Selection *selection, const Task *task)
{
    const Case *test = task->test;
    bool wanted = task->program->isolates_calls && !selection->options->fresh && !shows_prints(selection) &&
                  selection->cases->len >= WORTH_LOADING;
    bool measures = test->group->efficiency || test->group->beyond || test->group->seconds > 0;
    return wanted && !measures && !case_is_example(test) && !(test->arguments && *test->arguments) &&
           !needs_workspace(selection->problem, test, task->program->name);
}

/* The prints are what someone who asks for one case has come for. */
static void add_prints(json_t *record, const Program *program, const Reply *reply)
{
    g_autofree char *output = text_cut(reply->output, program->called ? SHOWN_BYTES : ASKED_BYTES);
    g_autofree char *printed = text_cut(reply->printed, ASKED_BYTES);
    json_object_update_new(record, json_pack("{ss ss}", "output", output, "printed", printed));
}

bool task_run(const Selection *selection, Task *task, Loaded *loaded, Runner *runner, GError **error)
{
    const Case *test = task->test;
    bool own = test == &selection->own_case;
    g_autoptr(GBytes) input =
        own ? g_bytes_ref(selection->own_input) : case_input(selection->problem, test, error);
    if (!input)
        return false;
    g_autoptr(GBytes) answer =
        own ? g_bytes_ref(selection->own_answer) : case_answer(selection->problem, test, error);
    if (!answer)
        return false;

    Trial trial = {.context = selection->context,
                   .program = task->program,
                   .test = own ? NULL : test,
                   .input = input,
                   .answer = answer,
                   .limits = context_limits(selection->context, test->group),
                   .asked_for = shows_prints(selection),
                   .verdict_only = selection->options->verdicts_only};
    g_auto(Reply) reply = {0};
    g_auto(Ruling) ruling = {0};
    g_autoptr(GError) fault = NULL;
    bool stayed_loaded = loaded && g_bytes_get_size(input) <= MOST_LOADED_BYTES &&
                         trial_passes_loaded(&trial, loaded, runner, &reply, &ruling);
    if (!stayed_loaded && !trial_run(&trial, runner, &reply, &ruling, &fault)) {
        if (reply.verdict != JE || fault->code == FAULT_INPUT) {
            g_propagate_error(error, g_steal_pointer(&fault));
            return false;
        }
        reply.message = g_strconcat(
            fault->message,
            own && problem_steps(selection->problem) ? "\n(with --input, the answer file is empty)" : "",
            NULL);
    }
    task->verdict = reply.verdict;
    task->record = case_json(
        test, &reply, is_failure(reply.verdict) ? failure_json(selection, &trial, &reply, &ruling) : NULL);
    if (stayed_loaded)
        json_object_set_new(task->record, "loaded", json_true());
    if (shows_prints(selection) && !task->program->built_in)
        add_prints(task->record, task->program, &reply);
    if (problem_steps(selection->problem) && (trial.asked_for || is_failure(reply.verdict)))
        json_object_set_new(task->record, "exchange", text_json(reply.exchange));
    if (ruling.scored || (reply.verdict == AC && test->points))
        json_object_set_new(task->record, "score", json_real(ruling.scored ? ruling.score : test->points));
    if (reply.note)
        json_object_set_new(task->record, "note", text_json(reply.note));
    return true;
}
