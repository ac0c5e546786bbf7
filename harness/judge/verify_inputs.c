/* An input is legal if it fits the signature, the site's limits or inputs.yaml, and the package's input
 * validators. */
#include "harness/base/command.h"
#include "harness/base/files.h"
#include "harness/base/progress.h"
#include "harness/judge/draw.h"
#include "harness/judge/validator.h"
#include "harness/judge/verifier.h"
#include "harness/lang/source.h"
#include "harness/problem/copies.h"
#include "harness/problem/data.h"
#include "harness/problem/generated.h"
#include "harness/problem/polygon.h"
#include "harness/problem/settings.h"

static GStrv validator_paths(const Problem *problem)
{
    if (problem->polygon)
        return polygon_input_validators(problem);
    g_auto(GStrv) newer = package_entries(problem->folder, "input_validators");
    g_auto(GStrv) older = package_entries(problem->folder, "input_format_validators");
    return command_join(newer, older);
}

static bool add_validators(Verifier *verifier, GPtrArray *validators, bool *skipped, GError **error)
{
    g_auto(GStrv) paths = validator_paths(verifier->problem);
    EACH_WORD (path, paths) {
        if (g_str_has_suffix(path, ".h") || g_str_has_suffix(path, ".hpp"))
            continue;
        g_autofree char *lack = source_unsupported(path);
        if (lack) {
            verifier_note(verifier, CHECK_SKIPPED, path + strlen(verifier->problem->folder) + 1, "%s", lack);
            *skipped = true;
            continue;
        }
        Validator *validator = validator_build(verifier->problem, path, verifier->context->runner, error);
        if (!validator)
            return false;
        g_ptr_array_add(validators, validator);
    }
    return true;
}

/* This function and the next two give an illegal input as bad input. */
static bool ask(const Verifier *verifier, const Validator *validator, const Case *test, GBytes *input,
                GError **error)
{
    g_auto(GStrv) flags = case_input_arguments(test, validator->name);
    g_auto(Reply) reply = {0};
    g_autofree char *folder = NULL;
    bool ran = copy_workspace(verifier->problem, test, NULL, &folder, error) &&
               validator_run(validator, verifier->context->runner, flags, test->arguments, input, folder,
                             &reply, error);
    if (folder)
        folder_remove(folder);
    if (!ran || reply.exit_status == validator_accepting_status(validator))
        return ran;
    g_autofree char *remarks = reply_remarks(&reply);
    if (reply.exit_status < 0)
        return fault_input(error, "%s does not accept it (%s)%s", validator->name, reply.message, remarks);
    return fault_input(error, "%s does not accept it (status %d, not %d)%s", validator->name,
                       reply.exit_status, validator_accepting_status(validator), remarks);
}

/* A case proves a guessed bound wrong as much as the other way round, so that is only a warning. */
static bool check_form(Verifier *verifier, const Case *test, GBytes *input, GError **error)
{
    const Problem *problem = verifier->problem;
    const char *name = test->input_path ? strrchr(test->input_path, '/') + 1 : test->name;
    g_autoptr(Input) parsed = input_parse(problem->inputs, input, name, error);
    const char *flaw = NULL;
    if (!parsed || (test->group && test->group->beyond))
        return parsed;
    if (!find_flaw(verifier->legal, parsed, &flaw, error))
        return false;
    if (!flaw || !test->group || !flaw_may_be_guess(problem->inputs, flaw))
        return !flaw || fault_input(error, "outside the site's limits: %s", flaw);
    verifier_note(verifier, CHECK_WARNING, test->name, "outside limits that were guessed: %s", flaw);
    verifier->doubts++;
    return true;
}

/* Validators get the file's very bytes, but for the CRs of Polygon's packages for Windows. A recipe is drawn
 * anew, whatever the cache holds. */
static bool check_input(Verifier *verifier, const GPtrArray *validators, const Case *test, GError **error)
{
    progress_show("%s: input of %s", verifier->problem->name, test->name);
    g_autoptr(GBytes) input = test->recipe ? generated_draw(verifier->problem, test, error)
                              : test->input || verifier->problem->polygon
                                  ? case_input(verifier->problem, test, error)
                                  : file_read(test->input_path, INPUT_MOST_BYTES, error);
    bool legal = input && check_form(verifier, test, input, error);
    for (guint i = 0; legal && i < validators->len; i++)
        legal = ask(verifier, validators->pdata[i], test, input, error);
    return legal;
}

/* With a validator skipped, an input that the rest accept may be one that only it would reject. */
static bool check_invalid_inputs(Verifier *verifier, const GPtrArray *validators, bool skipped,
                                 GError **error)
{
    g_autoptr(GPtrArray) cases = data_read_checks(verifier->problem, "invalid_input", error);
    for (guint i = 0; cases && i < cases->len; i++) {
        const Case *test = cases->pdata[i];
        g_autoptr(GError) cause = NULL;
        if (check_input(verifier, validators, test, &cause))
            verifier_note(verifier, skipped ? CHECK_SKIPPED : CHECK_FAILED, test->name,
                          "no validator that ran rejects it");
        else if (g_error_matches(cause, FAULT, FAULT_INPUT))
            verifier_note(verifier, CHECK_OK, test->name, "rejected");
        else
            return verifier_absorb(verifier, test->name, cause, error);
    }
    return cases;
}

/* Each is put as the last case is, so that the validators get a secret case's arguments. */
static bool check_junk(Verifier *verifier, const GPtrArray *validators, GError **error)
{
    const GPtrArray *cases = verifier->problem->cases;
    const Case *test = cases->pdata[cases->len - 1];
    g_autoptr(GBytes) real = case_input(verifier->problem, test, NULL);
    for (const Junk *junk = JUNK; junk->name; junk++) {
        g_autoptr(GBytes) input = g_bytes_new_static(junk->text, strlen(junk->text));
        if (real && g_bytes_equal(input, real))
            continue; /* some problems have no input */
        g_autoptr(GError) cause = NULL;
        for (guint i = 0; !cause && i < validators->len; i++)
            ask(verifier, validators->pdata[i], test, input, &cause);
        if (!cause)
            verifier_note(verifier, CHECK_WARNING, "input validators", "they accept %s", junk->name);
        else if (cause->code != FAULT_INPUT)
            return verifier_absorb(verifier, junk->name, cause, error);
    }
    return true;
}

static void sum_up(Verifier *verifier, const GPtrArray *validators)
{
    const Problem *problem = verifier->problem;
    g_autoptr(GString) means = g_string_new(problem->puzzle      ? "the site's limits"
                                            : problem->declared  ? INPUTS_FILE
                                            : problem->signature ? "function.yaml"
                                                                 : "");
    EACH_ITEM (const Validator, validator, validators)
        g_string_append_printf(means, "%s%s", means->len ? ", " : "", validator->name);
    verifier->checked = means->len ? problem->cases->len : 0;
    if (!means->len)
        verifier_note(verifier, CHECK_SKIPPED, "inputs", "there is no input validator to run");
    else if (!verifier->failures)
        verifier_note(verifier, CHECK_OK, "inputs", "%zu legal, by %s",
                      problem->cases->len - verifier->doubts, means->str);
}

bool verify_inputs(Verifier *verifier, GError **error)
{
    g_autoptr(GPtrArray) validators = g_ptr_array_new_with_free_func((GDestroyNotify)validator_free);
    bool skipped = false;
    g_autoptr(GError) mistake = NULL;
    if (!problem_read_inputs(verifier->problem, &mistake) &&
        !verifier_absorb(verifier, INPUTS_FILE, mistake, error))
        return false;
    g_autoptr(Legal) legal = verifier->legal = legal_new(verifier->context, error);
    if (!legal || !add_validators(verifier, validators, &skipped, error))
        return false;
    EACH_ITEM (const Case, test, verifier->problem->cases) {
        g_autoptr(GError) cause = NULL;
        if (!check_input(verifier, validators, test, &cause) &&
            !verifier_absorb(verifier, test->name, cause, error))
            return false;
    }
    sum_up(verifier, validators);
    return (skipped || !validators->len || check_junk(verifier, validators, error)) &&
           check_invalid_inputs(verifier, validators, skipped, error);
}
