#include "harness/judge/verifier.h"

#include "harness/base/progress.h"
#include "harness/base/text.h"

const Junk JUNK[] = {
    {.name = "an empty file", .text = ""},
    {.name = "random letters", .text = "qZ7#kw !~ x9{Lp\n;@ vv&\tj0(\n"},
    {.name = "bytes that are not text", .text = "\xfe\x01\x80\x1b\xc3\x7f\x02\xff\n"},
    {0},
};

void verifier_note(Verifier *verifier, CheckStatus status, const char *subject, const char *format, ...)
{
    static const char *const names[] = {[CHECK_OK] = "ok",
                                        [CHECK_FAILED] = "failed",
                                        [CHECK_SKIPPED] = "skipped",
                                        [CHECK_WARNING] = "warning"};
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    verifier->failures += status == CHECK_FAILED;
    json_array_append_new(verifier->checks,
                          json_pack("{ss so ss so}", "kind", verifier->kind, "subject", text_json(subject),
                                    "status", names[status], "message", text_json(message)));
    verifier->options->show(json_array_get(verifier->checks, json_array_size(verifier->checks) - 1));
}

bool verifier_absorb(Verifier *verifier, const char *subject, GError *cause, GError **error)
{
    if (g_error_matches(cause, FAULT, FAULT_INPUT))
        verifier_note(verifier, CHECK_FAILED, subject, "%s", cause->message);
    else if (cause)
        return fault_judge(error, "%s: %s", subject, cause->message);
    return true;
}

json_t *verify_problem(Problem *problem, const VerifyOptions *options, GError **error)
{
    static const struct {
        const char *kind, *counted;
        bool (*verify)(Verifier *verifier, GError **error);
    } parts[] = {{.kind = "setting", .verify = verify_settings},
                 {.kind = "input", .counted = "inputs", .verify = verify_inputs},
                 {.kind = "answer", .counted = "answers", .verify = verify_answers},
                 {.kind = "submission", .counted = "submissions", .verify = verify_submissions}};

    g_autoptr(json_t) checks = json_array();
    g_autoptr(json_t) checked = json_object();
    g_autoptr(Context) context = context_new(problem, (ContextOptions){0}, error);
    bool ok = context;
    for (size_t i = 0; ok && i < G_N_ELEMENTS(parts); i++) {
        Verifier verifier = {.problem = problem,
                             .options = options,
                             .context = context,
                             .checks = checks,
                             .kind = parts[i].kind};
        ok = parts[i].verify(&verifier, error);
        if (parts[i].counted)
            json_object_set_new(checked, parts[i].counted, json_integer((json_int_t)verifier.checked));
    }
    progress_clear();
    return ok ? json_pack("{so sO sO}", "problem", text_json(problem->name), "checks", checks, "checked",
                          checked)
              : NULL;
}
