#include "harness/judge/grading.h"

#include "harness/base/files.h"
#include "harness/base/text.h"
#include "harness/judge/reference.h"

enum { SHOWN_BYTES = 1024, SHOWN_INPUT_BYTES = 4096, LISTED_NAMES = 200 };

/* A case answers to its whole name, and to any end of it after a slash. */
static bool is_named(const Case *test, const char *name)
{
    size_t whole = strlen(test->name), part = strlen(name);
    return g_str_has_suffix(test->name, name) && (part == whole || test->name[whole - part - 1] == '/');
}

static bool starts_with_folder(const char *path, const char *folder)
{
    return g_str_has_prefix(path, folder) && strchr("/", path[strlen(folder)]);
}

/* A folder under secret can be chosen even where it is no group of its own. */
static bool is_within(const Case *test, const char *name)
{
    const Group *group = test->group;
    if (g_str_equal(name, "secret"))
        return !g_str_equal(group->name, "sample") && !group->beyond;
    if (g_str_has_prefix(name, "secret/"))
        name += strlen("secret/");
    g_autofree char *folder = g_strconcat("secret/", name, "/", NULL);
    return starts_with_folder(group->name, name) || g_str_has_prefix(test->name, folder);
}

typedef bool Filter(const Case *test, const char *name);

static bool passes(const Case *test, Filter *filter, char *const *names)
{
    bool passed = !names;
    EACH_WORD (name, names)
        passed = passed || filter(test, name);
    return passed;
}

/* Each name must choose a case, or a misspelt one would pass for a success. */
static bool check_names(const Grading *grading, Filter *filter, char *const *names, GError **error)
{
    const Problem *problem = grading->problem;
    bool of_cases = filter == is_named;
    const GPtrArray *among = of_cases ? grading->cases : problem->cases,
                    *items = of_cases ? problem->cases : problem->groups;
    for (; names && *names; names++) {
        guint found = 0;
        while (found < among->len && !filter(among->pdata[found], *names))
            found++;
        if (found < among->len)
            continue;
        g_autoptr(GString) known = g_string_new(NULL);
        for (guint i = 0; i < MIN(items->len, LISTED_NAMES); i++)
            g_string_append_printf(known, "%s%s", i ? ", " : "",
                                   of_cases ? ((Case *)items->pdata[i])->name
                                            : ((Group *)items->pdata[i])->name);
        return fault_input(error, "%s has no %s '%s'%s; the known ones are %s%s", problem->name,
                           of_cases ? "case" : "group", *names,
                           of_cases && grading->options->groups ? " in that group" : "", known->str,
                           items->len > LISTED_NAMES ? ", ..." : "");
    }
    return true;
}

static bool choose_cases(Grading *grading, GError **error)
{
    const JudgeOptions *options = grading->options;
    bool all = options->all || options->groups || options->tests;
    EACH_ITEM (Case, test, grading->problem->cases)
        if ((all || !test->group->beyond) && passes(test, is_within, options->groups) &&
            passes(test, is_named, options->tests))
            g_ptr_array_add(grading->cases, test);
    return check_names(grading, is_within, options->groups, error) &&
           check_names(grading, is_named, options->tests, error) &&
           (grading->cases->len || fault_input(error, "%s has no cases within the site's limits; try --all",
                                               grading->problem->name));
}

static bool ask_reference(Grading *grading, GError **error)
{
    const Context *context = grading->context;
    const Problem *problem = grading->problem;
    if (!context->reference && !problem->puzzle)
        return fault_input(error, "%s has no built-in solver to answer --input; add --reference SOLUTION",
                           problem->name);
    g_autoptr(Program) solver = context->reference ? NULL : puzzle_program(problem->puzzle, "auto");
    Trial trial = reference_trial(context, grading->own_input);
    if (solver)
        trial.program = solver;
    return reference_ask(&trial, context->runner, &grading->own_answer, error) &&
           (solver || reference_check(&trial, context->runner, grading->own_answer, error));
}

static bool take_own_input(Grading *grading, GError **error)
{
    const Problem *problem = grading->problem;
    char *path = grading->options->input;
    grading->own_group = (Group){.name = "input", .case_count = 1};
    grading->own_case = (Case){.name = "input", .group = &grading->own_group};
    g_ptr_array_add(grading->cases, &grading->own_case);

    g_autoptr(GBytes) text = file_read(path, INPUT_MOST_BYTES, error);
    if (!text)
        return false;
    grading->own_input =
        problem->signature ? problem_arguments(problem, text, path, error) : g_bytes_ref(text);
    return grading->own_input && ask_reference(grading, error);
}

bool grading_prepare(Grading *grading, const Problem *problem, const JudgeOptions *options, GError **error)
{
    *grading = (Grading){.problem = problem,
                         .options = options,
                         .context = context_new(problem, options->context, error),
                         .cases = g_ptr_array_new(),
                         .shown = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)json_decref)};
    return grading->context && (options->input || choose_cases(grading, error)) &&
           context_prepare(grading->context, error) && (!options->input || take_own_input(grading, error));
}

void grading_clear(Grading *grading)
{
    g_clear_pointer(&grading->context, context_free);
    g_clear_pointer(&grading->cases, g_ptr_array_unref);
    g_clear_pointer(&grading->shown, g_hash_table_unref);
    g_clear_pointer(&grading->own_input, g_bytes_unref);
    g_clear_pointer(&grading->own_answer, g_bytes_unref);
}

/* Many solutions fail the same case, and its input is the bulk of each failure. */
static json_t *shown_input(const Grading *grading, const Trial *trial)
{
    static GMutex lock;
    g_autofree char *cut = text_cut(trial->input, SHOWN_INPUT_BYTES);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    if (!g_hash_table_contains(grading->shown, trial->test))
        g_hash_table_insert(grading->shown, (void *)trial->test, json_string(cut));
    return json_incref(g_hash_table_lookup(grading->shown, trial->test));
}

static json_t *failure_json(const Grading *grading, const Trial *trial, const Reply *reply,
                            const Ruling *ruling)
{
    size_t in_answer = ruling->located ? ruling->answer_offset : 0;
    size_t in_output = ruling->located ? ruling->output_offset : 0;
    g_autofree char *message = text_visible(reply->message, -1);
    json_t *input = reply->loading ? json_string("") : shown_input(grading, trial);
    g_autofree char *answer =
        reply->loading ? g_strdup("") : text_around(trial->answer, SHOWN_BYTES, &in_answer);
    g_autofree char *output = text_around(reply->output, SHOWN_BYTES, &in_output);
    g_autofree char *printed = text_cut(reply->printed, 2 * (size_t)SHOWN_BYTES);
    json_t *difference = ruling->located ? json_pack("{sI sI}", "answer", (json_int_t)in_answer, "output",
                                                     (json_int_t)in_output)
                                         : NULL;
    return json_pack("{ss so ss ss ss so? sb}", "message", message, "input", input, "answer", answer,
                     "output", output, "printed", printed, "difference", difference, "loading",
                     reply->loading);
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

bool grading_run(const Grading *grading, Task *task, Runner *runner, GError **error)
{
    const Case *test = task->test;
    bool own = test == &grading->own_case;
    g_autoptr(GBytes) input =
        own ? g_bytes_ref(grading->own_input) : case_input(grading->problem, test, error);
    if (!input)
        return false;
    g_autoptr(GBytes) answer =
        own ? g_bytes_ref(grading->own_answer) : case_answer(grading->problem, test, error);
    if (!answer)
        return false;

    Trial trial = {.context = grading->context,
                   .program = task->program,
                   .test = own ? NULL : test,
                   .input = input,
                   .answer = answer,
                   .limits = context_limits(grading->context, test->group)};
    g_auto(Reply) reply = {0};
    g_auto(Ruling) ruling = {0};
    g_autoptr(GError) fault = NULL;
    if (!trial_run(&trial, runner, &reply, &ruling, &fault)) {
        if (reply.verdict != JE || fault->code == FAULT_INPUT) {
            g_propagate_error(error, g_steal_pointer(&fault));
            return false;
        }
        reply.message = g_strdup(fault->message);
    }
    task->verdict = reply.verdict;
    task->record = case_json(
        test, &reply, is_failure(reply.verdict) ? failure_json(grading, &trial, &reply, &ruling) : NULL);
    if (ruling.scored)
        json_object_set_new(task->record, "score", json_real(ruling.score));
    if (reply.note)
        json_object_set_new(task->record, "note", text_json(reply.note));
    return true;
}
