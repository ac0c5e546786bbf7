/* Compiles a file with the generated call, and explains a function that the call does not match. */
#include "harness/base/regex.h"
#include "harness/base/text.h"
#include "harness/lang/function.h"
#include "harness/lang/template.h"

/* With the site's compiler, where it is installed and works; else with the plain one. */
static bool compile_call(const BuildRequest *request, const Language *language, Compiled *call,
                         GError **error)
{
    const Language *wanted = language->variants[FOR_FUNCTIONS];
    bool other = g_strcmp0(wanted->compiler, language->compiler) != 0;
    request->source->language = wanted;
    if (compile_source(request, AS_FUNCTION, call, other ? NULL : error))
        return true;
    request->source->language = language;
    return other && compile_source(request, AS_FUNCTION, call, error);
}

/* Where all that is wrong may be the call, `*mismatch` becomes the compiler's reason, or "" for want of one.
 * A call that compiled is taken back if its types do not fit. */
static bool find_mismatch(const BuildRequest *request, Compiled *call, char **mismatch, GError **error)
{
    const Driver *driver = request->source->driver;
    const char *file = driver->call_file ? driver->call_file : "driver/call";
    g_clear_pointer(mismatch, g_free);
    if (call->errors && strstr(call->errors, file)) {
        char *cause = regex_find_name("(?m)^{name}:[\\d:]+ (?:fatal )?(error: .*)", file, call->errors);
        *mismatch = cause ? cause : g_strdup("");
    }
    g_auto(Compiled) check = {0};
    if (call->folder && template_exists(driver, "type_check") &&
        !compile_source(request, CHECK_TYPES, &check, error))
        return false;
    if (check.errors && (*mismatch = regex_find(driver->type_error, check.errors))) {
        g_clear_pointer(&call->folder, g_free);
        call->errors = g_steal_pointer(&check.errors);
    }
    return true;
}

/* The function's head as the user wrote it, to show; NULL if it is not plain to see. */
static char *head_of(const Source *source, const Signature *signature)
{
    g_autofree char *code = driver_code(source->driver, fileset_text(source->files, source->main));
    g_autofree char *head = regex_find_name(source->driver->function_head, signature->name, code);
    return head ? text_visible(head, -1) : NULL;
}

static char *explain_mismatch(const Source *source, const Signature *signature, const char *cause,
                              GError **error)
{
    g_autofree char *shown = text_visible(source->shown_main, -1), *head = head_of(source, signature);
    g_autofree char *form = template_fill(source->driver, "empty_function", signature, NULL, error);
    if (!form)
        return NULL;
    GString *message = g_string_new(NULL);
    g_string_printf(message, "%s: %s cannot be called as the problem calls it\n", shown, signature->name);
    /* A driver's own names mean nothing to the user. */
    if (*cause && !strstr(cause, "gridjudge_"))
        g_string_append_printf(message, "%s\n", cause);
    if (head)
        g_string_append_printf(message, "The file has:\n\n%s\n\n", head);
    if (*form)
        g_string_append_printf(message, "It should have this form:\n\n%s", form);
    return g_strchomp(g_string_free(message, false));
}

/* A whole program may have a helper of the function's name. One with parameters may be the function,
 * miswritten. */
static char *note_on_helper(const Source *source, const Signature *signature)
{
    g_autofree char *head = head_of(source, signature);
    if (!head || regex_matches("\\(\\s*(?:void\\s*)?\\)$", head))
        return NULL;
    return g_strdup_printf(
        "the problem cannot call %s, so the file was run as a program that reads standard input", head);
}

static void keep(Program *program, Compiled *compiled)
{
    program->launch->compiled = *compiled;
    *compiled = (Compiled){0};
}

bool function_compile(Program *program, const Language *language, const BuildRequest *request, GError **error)
{
    Source *source = request->source;
    const Signature *signature = request->signature;
    g_auto(Compiled) call = {0}, alone = {0};
    g_autofree char *mismatch = NULL;
    for (GStrv unit = source->units; *unit && !call.folder && (!call.errors || mismatch); unit++) {
        if (!strstr(fileset_text(source->files, *unit), signature->name))
            continue;
        if (source->is_folder)
            source_choose_main(source, *unit);
        if (!compile_call(request, language, &call, error) ||
            !find_mismatch(request, &call, &mismatch, error))
            return false;
    }

    const Language *caller = source->language;
    if (!call.folder && (!call.errors || (mismatch && source_reads_input(source)))) {
        source->language = language;
        if (!compile_source(request, AS_PROGRAM, &alone, error))
            return false;
        if (!call.errors || alone.folder) {
            keep(program, &alone);
            program->note = note_on_helper(source, signature);
            return true;
        }
    }
    source->language = caller;
    program->called = signature;
    /* Errors in the call either follow from the user's own, which a compile without it shows alone, or mean
     * that the function is not the one that the problem asks for. */
    if (mismatch && !compile_source(request, CHECK_SOURCE, &alone, error))
        return false;
    if (alone.folder) {
        g_free(call.errors);
        if (!(call.errors = explain_mismatch(source, signature, mismatch, error)))
            return false;
    }
    keep(program, alone.errors ? &alone : &call);
    return true;
}
