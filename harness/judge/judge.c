#include "harness/judge/judge.h"

#include "harness/base/progress.h"
#include "harness/base/text.h"
#include "harness/judge/grader.h"
#include "harness/judge/schedule.h"
#include "harness/lang/language.h"
#include "harness/result/grade.h"
#include "harness/result/result.h"
#include "harness/run/allow.h"

json_t *judge_result_new(const JudgeOptions *options)
{
    json_t *shard = options->shards ? json_pack("[ii]", options->shard, options->shards) : NULL;
    return json_pack("{si ss so? ss sb si s[]}", "format", 1, "command", "judge", "shard", shard, "plan", "",
                     "keep_going", options->keep_going, "case_count", 0, "runs");
}

static void hash_text(GChecksum *hash, const char *text)
{
    g_checksum_update(hash, (const guchar *)(text ? text : ""), text ? (gssize)strlen(text) + 1 : 1);
}

static void hash_file(GChecksum *hash, const char *path)
{
    g_autoptr(GMappedFile) file =
        path && g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new(path, false, NULL) : NULL;
    if (file && g_mapped_file_get_length(file))
        g_checksum_update(hash, (const guchar *)g_mapped_file_get_contents(file),
                          (gssize)g_mapped_file_get_length(file));
}

/* Such a limit may differ from one machine to the next. */
static bool is_derived(const Selection *selection)
{
    return selection->problem->time_origin && selection->options->context.seconds <= 0;
}

/* Shards belong together only if they were cut from the same solutions, cases and limits. */
static void extend_plan(json_t *result, const Selection *selection, const GPtrArray *programs)
{
    g_autoptr(GChecksum) hash = g_checksum_new(G_CHECKSUM_MD5);
    Limits limits = context_limits(selection->context, NULL);
    g_autofree char *settings = g_strdup_printf(
        "%s %s %g %zu %d %d", json_string_value(json_object_get(result, "plan")), selection->problem->name,
        is_derived(selection) ? 0 : limits.seconds, limits.memory_mib, selection->options->keep_going,
        selection->options->context.sanitize);
    hash_text(hash, settings);
    hash_text(hash, selection->options->context.check.compare);
    hash_text(hash, selection->options->context.check.tolerance);
    if (language_preferred())
        hash_text(hash, language_preferred());
    hash_file(hash, selection->options->context.check.testlib);
    hash_file(hash, selection->options->input);
    EACH_ITEM (const Program, program, programs) {
        hash_text(hash, program->name);
        hash_file(hash, program->built_in ? NULL : program->name);
    }
    EACH_ITEM (const Case, test, selection->cases) {
        hash_text(hash, test->name);
        if (test->input) {
            hash_text(hash, g_bytes_get_data(test->input, NULL));
            hash_text(hash, g_bytes_get_data(test->answer, NULL));
        }
        hash_file(hash, test->input_path);
        hash_file(hash, test->answer_path);
    }
    json_object_set_new(result, "plan", json_string(g_checksum_get_string(hash)));
}

static void add_word(GString *command, const char *option, const char *word)
{
    if (!word)
        return;
    g_autofree char *quoted = text_shell_word(word);
    g_string_append_printf(command, "%s %s", option, quoted);
}

static void add_operand(GString *command, const char *path)
{
    g_autofree char *word = text_shell_path(path);
    g_string_append_printf(command, " %s", word);
}

/* The command that puts this solution to the same test, for the user to type. */
static json_t *command_json(const Selection *selection, const Program *program, const char *verb)
{
    const JudgeOptions *options = selection->options;
    g_autoptr(GString) command = g_string_new(NULL);
    add_word(command, "", options->invoked_as ? options->invoked_as : "gridjudge");
    add_word(command, "", verb);
    add_operand(command, options->problem ? options->problem : selection->problem->folder);
    add_operand(command, program->name);
    if (g_str_equal(verb, "judge")) {
        add_word(command, " --input", options->input);
        add_word(command, " --reference", options->context.reference);
    } else if (problem_states_inputs(selection->problem)) {
        add_word(command, " --reference", selection->problem->puzzle ? NULL : options->context.reference);
    } else {
        add_word(command, " --generator", "PROGRAM");
        add_word(command, " --reference",
                 options->context.reference ? options->context.reference : "SOLUTION");
    }
    add_word(command, " --checker", options->context.check.testlib);
    add_word(command, " --compare", options->context.check.compare);
    add_word(command, " --tolerance", options->context.check.tolerance);
    add_word(command, " --language", language_preferred());
    EACH_WORD (path, allowed_paths_as_typed())
        add_word(command, " --allow", path);
    if (options->context.seconds > 0)
        g_string_append_printf(command, " --time-limit %g", options->context.seconds);
    if (options->context.memory_mib)
        g_string_append_printf(command, " --memory-limit %zu", options->context.memory_mib);
    if (options->context.sanitize)
        g_string_append(command, " --sanitize");
    return text_json(command->str + 1);
}

static json_t *groups_json(const Selection *selection, const Program *program)
{
    json_t *groups = json_array();
    const Group *last = NULL;
    EACH_ITEM (const Case, test, selection->cases) {
        const Group *group = test->group;
        if (group == last)
            continue;
        last = group;
        Verdict expected = program->built_in && group->expected
                               ? GPOINTER_TO_INT(g_hash_table_lookup(group->expected, program->name))
                               : AC;
        json_array_append_new(
            groups, json_pack("{so ss so si sb sb}", "name", text_json(group->name), "expected",
                              verdict_name(expected), "scoring", scoring_json(&group->scoring), "case_count",
                              group->case_count, "efficiency", group->efficiency, "beyond", group->beyond));
    }
    return groups;
}

static bool has_only_examples(const Selection *selection)
{
    EACH_ITEM (const Case, test, selection->problem->cases)
        if (!case_is_example(test))
            return false;
    return !selection->options->input;
}

static json_t *run_json(const Selection *selection, const Program *program)
{
    const Problem *problem = selection->problem;
    Limits limits = context_limits(selection->context, NULL);
    return json_pack(
        "{so so ss? sb sb s{sf sI ss*} so so so sO* so so so s[]}", "problem", text_json(problem->name),
        "solution", text_json(program->name), "puzzle", problem->puzzle ? puzzle_name(problem->puzzle) : NULL,
        "builtin", program->built_in, "only_examples", has_only_examples(selection), "limits", "seconds",
        limits.seconds, "memory_mib", (json_int_t)limits.memory_mib, "derived",
        is_derived(selection) ? problem->time_origin : NULL, "compiler", text_json(program->compiler),
        "compile_error", text_json(program->compile_error), "note", text_json(program->note), "spelling",
        program->spelling, "rerun", command_json(selection, program, "judge"), "stress",
        problem_steps(problem) ? json_null() : command_json(selection, program, "stress"), "groups",
        groups_json(selection, program), "cases");
}

static bool run_tasks(const Selection *selection, const GPtrArray *programs, json_t *result, GError **error)
{
    const JudgeOptions *options = selection->options;
    json_int_t index = json_integer_value(json_object_get(result, "case_count"));
    g_autofree Task *tasks = g_new(Task, (size_t)programs->len * selection->cases->len);
    Task *end = tasks;
    EACH_ITEM (const Program, program, programs)
        EACH_ITEM (const Case, test, selection->cases) {
            /* Shards take the cases in turn, so that each gets its share of every slow group. */
            if (!options->shards || index % options->shards == options->shard - 1)
                *end++ = (Task){.program = program, .test = test, .index = index, .verdict = SKIP};
            index++;
        }
    json_object_set_new(result, "case_count", json_integer(index));

    bool judged = schedule_run(selection, tasks, (size_t)(end - tasks), error);

    const Task *task = tasks;
    EACH_ITEM (const Program, program, programs) {
        json_t *run = run_json(selection, program);
        for (; task < end && task->program == program; task++)
            json_array_append_new(json_object_get(run, "cases"), task_record(task));
        judged = judged && grader_grade_run(selection->grader, selection->context->runner, run,
                                            options->keep_going, error);
        result_raise_note(run);
        json_array_append_new(json_object_get(result, "runs"), run);
    }
    return judged;
}

/* One stray file among a class's must not keep the others from their grades. */
static bool build_all(const Selection *selection, char *const *solutions, GPtrArray *programs, json_t *result,
                      GError **error)
{
    g_autoptr(json_t) ungraded = json_array();
    g_autoptr(GError) first = NULL;
    for (; *solutions; solutions++) {
        progress_show("building %s", *solutions);
        g_autoptr(GError) fault = NULL;
        Program *program = context_build(selection->context, *solutions, &fault);
        if (program) {
            g_ptr_array_add(programs, program);
            continue;
        }
        json_array_append_new(ungraded, json_pack("{so so sb}", "solution", text_json(*solutions), "message",
                                                  text_json(fault->message), "judge_error",
                                                  !g_error_matches(fault, FAULT, FAULT_INPUT)));
        if (!first)
            first = g_steal_pointer(&fault);
    }
    if (!programs->len) {
        g_propagate_error(error, g_steal_pointer(&first));
        return false;
    }
    if (first)
        json_object_set(result, "ungraded", ungraded);
    return true;
}

bool judge_problem(const Problem *problem, char *const *solutions, const JudgeOptions *options,
                   json_t *result, GError **error)
{
    g_auto(Selection) selection = {0};
    g_autoptr(GPtrArray) programs = g_ptr_array_new_with_free_func((GDestroyNotify)program_free);
    if (!selection_prepare(&selection, problem, options, error) ||
        !build_all(&selection, solutions, programs, result, error))
        return false;
    extend_plan(result, &selection, programs);
    selection.kept_bytes = task_kept_bytes(&selection, programs->len);
    return run_tasks(&selection, programs, result, error);
}
