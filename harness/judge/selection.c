#include "harness/judge/selection.h"

#include "harness/base/files.h"
#include "harness/judge/grader.h"
#include "harness/judge/reference.h"
#include "harness/result/result.h"

enum { LISTED_NAMES = 200 };

/* A case answers to its whole name, and to any end of it after a slash. */
static bool is_named(const Case *test, const char *name)
{
    size_t whole = strlen(test->name), part = strlen(name);
    return g_str_has_suffix(test->name, name) && (part == whole || test->name[whole - part - 1] == '/');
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
static bool check_names(const Selection *selection, Filter *filter, char *const *names, GError **error)
{
    const Problem *problem = selection->problem;
    bool of_cases = filter == is_named;
    const GPtrArray *among = of_cases ? selection->cases : problem->cases,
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
                           of_cases && selection->options->groups ? " in that group" : "", known->str,
                           items->len > LISTED_NAMES ? ", ..." : "");
    }
    return true;
}

static bool choose_cases(Selection *selection, GError **error)
{
    const JudgeOptions *options = selection->options;
    bool all = options->all || options->groups || options->cases;
    EACH_ITEM (Case, test, selection->problem->cases)
        if ((all || !test->group->beyond) && passes(test, is_within, options->groups) &&
            passes(test, is_named, options->cases))
            g_ptr_array_add(selection->cases, test);
    return problem_has_cases(selection->problem, error) &&
           check_names(selection, is_within, options->groups, error) &&
           check_names(selection, is_named, options->cases, error) &&
           (selection->cases->len || fault_input(error, "%s has no cases within the site's limits; try --all",
                                                 selection->problem->name));
}

static bool ask_reference(Selection *selection, GError **error)
{
    const Context *context = selection->context;
    const Problem *problem = selection->problem;
    if (problem_steps(problem)) {
        selection->own_answer = g_bytes_new("", 0);
        return !context->reference ||
               fault_input(error, "%s is %s problem, so its validator judges --input; leave out --reference",
                           problem->name, problem_steps(problem));
    }
    if (!context->reference && !problem->puzzle)
        return fault_input(error, "%s has no built-in solver to answer --input; add --reference SOLUTION",
                           problem->name);
    g_autoptr(Program) solver = context->reference ? NULL : puzzle_program(problem->puzzle, "auto");
    Trial trial = reference_trial(context, selection->own_input);
    if (solver)
        trial.program = solver;
    return reference_ask(&trial, context->runner, &selection->own_answer, error) &&
           (solver || reference_check(&trial, context->runner, selection->own_answer, error));
}

static bool take_own_input(Selection *selection, GError **error)
{
    const Problem *problem = selection->problem;
    char *path = selection->options->input;
    selection->own_group = (Group){.name = OWN_INPUT, .case_count = 1};
    selection->own_case = (Case){.name = OWN_INPUT, .group = &selection->own_group};
    g_ptr_array_add(selection->cases, &selection->own_case);

    g_autoptr(GBytes) text = file_read(path, INPUT_MOST_BYTES, error);
    if (!text)
        return false;
    selection->own_input =
        problem->signature ? problem_arguments(problem, text, path, error) : g_bytes_ref(text);
    return selection->own_input && ask_reference(selection, error);
}

bool selection_prepare(Selection *selection, const Problem *problem, const JudgeOptions *options,
                       GError **error)
{
    *selection = (Selection){.problem = problem,
                             .options = options,
                             .context = context_new(problem, options->context, error),
                             .cases = g_ptr_array_new(),
                             .shown = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)json_decref)};
    if (!selection->context)
        return false;
    if (options->input)
        return context_prepare(selection->context, error) && take_own_input(selection, error);
    if (options->shards && problem->grader)
        return fault_input(error,
                           "%s has its own grader, which needs all the cases, so --shard is not supported",
                           problem->name);
    return choose_cases(selection, error) && context_prepare(selection->context, error) &&
           grader_build(selection->context, &selection->grader, error);
}

void selection_clear(Selection *selection)
{
    g_clear_pointer(&selection->grader, validator_free);
    g_clear_pointer(&selection->context, context_free);
    g_clear_pointer(&selection->cases, g_ptr_array_unref);
    g_clear_pointer(&selection->shown, g_hash_table_unref);
    g_clear_pointer(&selection->own_input, g_bytes_unref);
    g_clear_pointer(&selection->own_answer, g_bytes_unref);
}
