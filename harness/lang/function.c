#include "harness/lang/function.h"

#include "harness/base/text.h"
#include "harness/lang/compile.h"
#include "harness/lang/tree.h"
#include "harness/lang/words.h"

enum { FIND_SECONDS = 20, FIND_MEMORY_MIB = 2048 };

static bool mentions(const Source *source, const char *unit, const Signature *signature)
{
    return strstr(tree_text(source->files, unit), signature->name);
}

/* By the driver */

static bool ask_driver(const Program *program, const Signature *signature, Runner *runner, bool *found,
                       GError **error)
{
    Call call = {.limits = {.seconds = FIND_SECONDS,
                            .memory_mib = FIND_MEMORY_MIB,
                            .output_mib = DEFAULT_LIMITS.output_mib}};
    Job job = launch_job(program, &call, false);
    GStrv env = (GStrv)job.env;
    launch_name_function(&env, signature);
    words_add_printf(&env, "GRIDJUDGE_FIND=%zu", signature->count);
    job.env = env;
    g_auto(Outcome) outcome = {0};
    bool ran = runner_run(runner, &job, &outcome, error);
    launch_job_clear(&job);
    if (!ran)
        return false;
    *found = g_str_equal(g_bytes_get_data(outcome.channel, NULL), "function\n");
    if (*found || outcome_ok(&outcome))
        return true;
    g_autofree char *ending = outcome_describe(&outcome, call.limits), *said = text_cut(outcome.err, 1000);
    return fault_judge(error, "cannot look for %s in %s, because %s failed: %s\n%s", signature->name,
                       program->name, program->launch->interpreter, ending, g_strchomp(said));
}

bool function_find(Program *program, const Signature *signature, Runner *runner, GError **error)
{
    Source *source = program->launch->source;
    g_autofree char *start = g_strdup(source->main);
    const char *definer = NULL;
    for (GStrv unit = source->units; *unit && (source->folder || unit == source->units); unit++) {
        if (source->folder && source->units[1] && !mentions(source, *unit, signature))
            continue;
        if (source->folder)
            source_choose_main(source, *unit);
        bool found;
        if (!ask_driver(program, signature, runner, &found, error))
            return false;
        if (found && definer)
            return fault_input(error,
                               "%s: both %s and %s define %s. A folder is one program; to take each file as "
                               "a solution, name the files",
                               source->shown_folder, definer, *unit, signature->name);
        definer = found ? *unit : definer;
    }
    if (source->folder)
        source_choose_main(source, definer ? definer : start);
    program->called = definer ? signature : NULL;
    return true;
}

/* By the compiler */

/* The site's compiler, where it is installed and works; else the plain one. */
static bool compile_call(Recipe *recipe, Source *source, const Language *language, Built *built,
                         GError **error)
{
    const Language *wanted = language->variants[FOR_FUNCTIONS];
    bool other = g_strcmp0(wanted->compiler, language->compiler) != 0;
    source->language = wanted;
    if (compile_source(recipe, built, other ? NULL : error))
        return true;
    source->language = language;
    return other && compile_source(recipe, built, error);
}

/* The first error in one of our own files, without its place. Free the result. */
static char *error_in(const char *file, const char *errors)
{
    g_autofree char *pattern = g_strdup_printf("^%s:[\\d:]+ (?:fatal )?(error: .*)", file);
    g_auto(GStrv) parts =
        g_regex_split_simple(pattern, errors ? errors : "", G_REGEX_MULTILINE | G_REGEX_RAW, 0);
    return g_strv_length(parts) > 1 ? g_strdup(parts[1]) : NULL;
}

/* Takes a call that compiled back if its types do not fit. Other errors of the check follow from the check.
 */
static bool check_types(Recipe recipe, Built *built, GError **error)
{
    recipe.goal = CHECK_TYPES;
    g_auto(Built) check = {0};
    if (!built->entry || !recipe.source->language->driver->add_type_check)
        return true;
    if (!compile_source(&recipe, &check, error))
        return false;
    g_autofree char *first = error_in(TYPES_FILE, check.errors),
                    *other = error_in(OTHER_TYPES_FILE, check.errors);
    if (first && other) {
        g_clear_pointer(&built->entry, g_free);
        built->errors = g_strconcat(CALL_FILE ":1: ", first, NULL);
    }
    return true;
}

/* The function's head as the user wrote it, to show; NULL if it is not plain to see. */
static char *head_of(const Source *source, const Signature *signature)
{
    g_autofree char *code = driver_code(source->language->driver, tree_text(source->files, source->main));
    g_autofree char *pattern = g_strdup_printf(
        "(?:^|[;}])\\h*+(\\w[^;{}()=\\r\\n]{0,200}?\\b%s\\s*+\\([^;{}]{0,1000}\\))\\s*+\\{", signature->name);
    g_auto(GStrv) parts = g_regex_split_simple(pattern, code, G_REGEX_MULTILINE | G_REGEX_RAW, 0);
    return g_strv_length(parts) > 1 ? text_visible(parts[1], -1) : NULL;
}

static char *explain_misfit(const Source *source, const Signature *signature, const char *errors)
{
    g_autofree char *shown = text_visible(source->shown_main, -1), *head = head_of(source, signature);
    g_autofree char *cause = error_in(CALL_FILE, errors);
    GString *message = g_string_new(NULL);
    g_string_printf(message, "%s: %s cannot be called as the problem calls it\n", shown, signature->name);
    if (cause && !strstr(cause, "gridjudge_"))
        g_string_append_printf(message, "%s\n", cause);
    if (head)
        g_string_append_printf(message, "The file has:\n\n%s\n\n", head);
    g_string_append(message, "It should have this form:\n\n");
    source->language->driver->write_empty_function(message, signature);
    return g_strchomp(g_string_free(message, false));
}

/* A whole program may have a helper of the function's name. One with parameters may be the function,
 * miswritten. */
static char *note_on_helper(const Source *source, const Signature *signature)
{
    g_autofree char *head = head_of(source, signature);
    if (!head || g_regex_match_simple("\\(\\s*(?:void\\s*)?\\)$", head, 0, 0))
        return NULL;
    return g_strdup_printf(
        "the problem cannot call %s, so the file was run as a program that reads standard input", head);
}

/* Errors in the appended call either follow from the user's own, which a run without it shows alone, or mean
 * that the function is not the one that the problem asks for. */
static bool explain_failed_call(Program *program, Recipe recipe, const char *errors, GError **error)
{
    recipe.goal = CHECK_TEXT;
    g_auto(Built) alone = {0};
    if (strstr(errors, CALL_FILE) && !compile_source(&recipe, &alone, error))
        return false;
    program->compile_error = alone.entry ? explain_misfit(recipe.source, recipe.signature, errors)
                                         : g_strdup(alone.errors ? alone.errors : errors);
    return true;
}

bool function_compile(Program *program, const Language *language, const BuildOptions *options, Runner *runner,
                      GError **error)
{
    Source *source = program->launch->source;
    const Signature *signature = options->signature;
    Recipe recipe = {.source = source,
                     .goal = AS_FUNCTION,
                     .signature = signature,
                     .sanitize = options->sanitize,
                     .runner = runner};
    g_auto(Built) call = {0}, whole = {0};
    bool misfit = true; /* as long as all that is wrong may be the call */
    for (GStrv unit = source->units; *unit && !call.entry && misfit; unit++) {
        if (!mentions(source, *unit, signature))
            continue;
        if (source->folder)
            source_choose_main(source, *unit);
        if (!compile_call(&recipe, source, language, &call, error) || !check_types(recipe, &call, error))
            return false;
        misfit = call.errors && strstr(call.errors, CALL_FILE);
    }
    if (call.entry) {
        program->called = signature;
        program->launch->entry = g_steal_pointer(&call.entry);
        return true;
    }

    const Language *caller = source->language;
    if (!call.errors || source_reads_input(source)) {
        source->language = language;
        if (!compile_source(&(Recipe){.source = source, .sanitize = options->sanitize, .runner = runner},
                            &whole, error))
            return false;
        if (!call.errors || (whole.entry && misfit)) {
            program->launch->entry = g_steal_pointer(&whole.entry);
            program->compile_error = g_steal_pointer(&whole.errors);
            program->note = note_on_helper(source, signature);
            return true;
        }
    }
    source->language = caller;
    program->called = signature;
    return explain_failed_call(program, recipe, call.errors, error);
}
