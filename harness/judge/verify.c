#include "harness/judge/verify.h"

#include "harness/base/progress.h"
#include "harness/base/text.h"
#include "harness/judge/trial.h"

void audit_note(Audit *audit, CheckStatus status, const char *subject, const char *format, ...)
{
    static const char *const names[] = {
        [CHECK_OK] = "ok", [CHECK_FAILED] = "failed", [CHECK_SKIPPED] = "skipped"};
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    audit->failures += status == CHECK_FAILED;
    json_array_append_new(audit->checks,
                          json_pack("{ss so ss so}", "kind", audit->kind, "subject", text_json(subject),
                                    "status", names[status], "message", text_json(message)));
}

bool audit_absorb(Audit *audit, const char *subject, GError *cause, GError **error)
{
    if (g_error_matches(cause, FAULT, FAULT_INPUT))
        audit_note(audit, CHECK_FAILED, subject, "%s", cause->message);
    else if (cause)
        return fault_judge(error, "%s: %s", subject, cause->message);
    return true;
}

json_t *verify_problem(const Problem *problem, GError **error)
{
    static const struct {
        const char *kind;
        bool (*verify)(Audit *audit, GError **error);
    } parts[] = {{"input", verify_inputs}, {"answer", verify_answers}, {"submission", verify_submissions}};

    g_autoptr(json_t) checks = json_array();
    g_autoptr(Runner) runner = trial_runner(problem, error);
    bool ok = runner;
    for (size_t i = 0; ok && i < G_N_ELEMENTS(parts); i++)
        ok = parts[i].verify(&(Audit){problem, runner, checks, parts[i].kind}, error);
    progress_clear();
    return ok ? g_steal_pointer(&checks) : NULL;
}
