#include "harness/judge/reference.h"

#include "harness/base/text.h"
#include "harness/input/values.h"

enum { QUOTED_BYTES = 400 };

Trial reference_trial(const Context *context, GBytes *input)
{
    return (Trial){.context = context,
                   .program = context->reference,
                   .input = input,
                   .limits = context_helper_limits(context)};
}

static bool blame(const Trial *trial, const char *why, GError **error)
{
    g_autofree char *input = text_cut(trial->input, QUOTED_BYTES);
    return fault_judge(error, "the reference %s gave no answer: %s\nThe input was:\n%s", trial->program->name,
                       why, g_strchomp(input));
}

bool reference_ask(const Trial *trial, Runner *runner, GBytes **answer, GError **error)
{
    g_auto(Reply) reply = {0};
    if (!trial_run(trial, runner, &reply, NULL, error))
        return false;
    *answer = g_bytes_ref(reply.output);
    g_autofree char *why = reply.verdict == AC ? NULL : reply_explain(&reply);
    if (reply.loading)
        return fault_judge(error, "the reference %s gave no answer: %s", trial->program->name, why);
    return !why || blame(trial, why, error);
}

bool reference_check(const Trial *trial, Runner *runner, GBytes *answer, GError **error)
{
    const Signature *signature = trial->context->problem->signature;
    size_t length;
    const char *text = g_bytes_get_data(answer, &length);
    g_autoptr(json_t) value =
        signature ? json_loadb(text, length, JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL) : NULL;
    g_autoptr(json_t) typed = value ? value_as(signature->returns, value, "its answer", NULL) : NULL;
    if (signature && !typed)
        return blame(trial, "its output is not of the function's type", error);
    g_auto(Ruling) ruling = {0};
    return checker_rule(trial->context->checker, runner, NULL, trial->input, answer, answer, &ruling,
                        error) &&
           (ruling.accepted || blame(trial, ruling.message, error));
}
