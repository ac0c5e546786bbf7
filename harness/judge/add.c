#include "harness/judge/add.h"

#include "harness/base/progress.h"
#include "harness/base/regex.h"
#include "harness/base/text.h"
#include "harness/judge/draw.h"
#include "harness/judge/reference.h"

enum { QUOTED_BYTES = 200 };

void adder_warn(Adder *adder, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    json_array_append_new(adder->warnings, text_json(message));
}

/* Being slow does not make a reference wrong. */
static bool check_reference_on(const Context *context, const Case *test, GError **error)
{
    progress_show("the reference on %s", test->name);
    g_autoptr(GBytes) input = case_input(context->problem, test, error);
    g_autoptr(GBytes) answer = input ? case_answer(context->problem, test, error) : NULL;
    Trial trial = reference_trial(context, input);
    trial.test = test;
    trial.answer = answer;
    g_auto(Reply) reply = {0};
    if (!answer || !trial_run(&trial, context->runner, &reply, NULL, error))
        return false;
    if (reply.verdict == AC || reply.verdict == TLE)
        return true;
    g_autofree char *why = reply_explain(&reply);
    return fault_input(error, "%s gets %s on the case %s, so it cannot be the reference: %s",
                       context->reference->name, verdict_name(reply.verdict), test->name, why);
}

bool adder_open(Adder *adder, const Problem *problem, char *reference, GError **error)
{
    *adder = (Adder){.context = context_new(problem, (ContextOptions){.reference = reference}, error),
                     .duplicates = json_array(),
                     .warnings = json_array()};
    if (!adder->context || !additions_open(&adder->additions, problem, error) ||
        !context_prepare(adder->context, error) || !(adder->legal = legal_new(adder->context, error)))
        return false;
    EACH_ITEM (const Case, test, problem->cases) {
        bool chosen = case_is_example(test) ||
                      regex_matches("^(?:secret/)?(?:" GROUP_PASTED "|" GROUP_FOUND ")[/-]", test->name);
        if (reference && chosen && !check_reference_on(adder->context, test, error))
            return false;
    }
    return true;
}

void adder_clear(Adder *adder)
{
    g_clear_pointer(&adder->legal, legal_free);
    g_clear_pointer(&adder->context, context_free);
    additions_clear(&adder->additions);
    json_decref(adder->duplicates);
    json_decref(adder->warnings);
}

/* `holder` is who has the `other` answer. */
static bool check_agreement(const Context *context, const char *source, GBytes *input, GBytes *answer,
                            const char *holder, GBytes *other, GError **error)
{
    g_auto(Ruling) ruling = {0};
    if (!checker_rule(context->checker, context->runner, NULL, input, other, answer, &ruling, error))
        return false;
    if (ruling.accepted)
        return true;
    g_autofree char *own = text_cut(answer, QUOTED_BYTES), *theirs = text_cut(other, QUOTED_BYTES);
    return fault_input(error, "%s has the answer %s, but %s has %s for that input", source, g_strchomp(own),
                       holder, g_strchomp(theirs));
}

static GBytes *ask_reference(const Context *context, GBytes *input, GError **error)
{
    Trial trial = reference_trial(context, input);
    g_autoptr(GBytes) output = NULL;
    return reference_ask(&trial, context->runner, &output, error) &&
                   reference_check(&trial, context->runner, output, error)
               ? addition_answer(context->problem, output, context->reference->name, error)
               : NULL;
}

static GBytes *settle_answer(const Context *context, const char *source, GBytes *input, GBytes *given,
                             GError **error)
{
    if (!context->reference)
        return given
                   ? g_bytes_ref(given)
                   : fault_input(error, "%s has no answer; add --reference SOLUTION to give it one", source);
    g_autoptr(GBytes) answer = ask_reference(context, input, error);
    if (!answer || !given)
        return g_steal_pointer(&answer);
    return check_agreement(context, source, input, given, context->reference->name, answer, error)
               ? g_bytes_ref(given)
               : NULL;
}

static bool note_duplicate(Adder *adder, const char *source, GBytes *input, GBytes *given, GError **error)
{
    const char *name = additions_find(&adder->additions, input);
    json_array_append_new(adder->duplicates,
                          json_pack("{so so}", "source", text_json(source), "case", text_json(name)));
    if (!given)
        return true;
    g_autofree char *holder = g_strconcat("the case ", name, NULL);
    g_autoptr(GBytes) kept = additions_answer(&adder->additions, input, error);
    return kept && check_agreement(adder->context, source, input, given, holder, kept, error);
}

/* The limits may be what is wrong, so the case is kept. */
static bool check_limits(Adder *adder, const Addition *addition, const char *source, GError **error)
{
    Inputs inputs = adder->context->problem->inputs;
    g_autoptr(GError) misfit = NULL;
    g_autoptr(Input) input = input_parse(inputs, addition->input, source, &misfit);
    const char *flaw = input ? NULL : misfit->message;
    if (input && !find_flaw(adder->legal, input, &flaw, error))
        return false;
    if (flaw)
        adder_warn(adder, "%s, from %s, is outside %s: %s", addition->name, source,
                   flaw_may_be_guess(inputs, flaw) ? "limits that were guessed" : "the limits", flaw);
    return true;
}

bool adder_take(Adder *adder, const char *group, const char *source, GBytes *text, GBytes *answer_text,
                GError **error)
{
    const Problem *problem = adder->context->problem;
    progress_show("%s", source);
    g_autoptr(GBytes) input = addition_input(problem, text, source, error);
    g_autoptr(GBytes) given =
        input && answer_text ? addition_answer(problem, answer_text, source, error) : NULL;
    if (!input || (answer_text && !given))
        return false;
    if (additions_find(&adder->additions, input))
        return note_duplicate(adder, source, input, given, error);
    g_autoptr(GBytes) answer = settle_answer(adder->context, source, input, given, error);
    if (!answer)
        return false;
    return check_limits(adder, additions_add(&adder->additions, group, input, answer), source, error);
}
