#include "harness/judge/legal.h"

#include "harness/base/text.h"
#include "harness/judge/validator.h"
#include "harness/lang/session.h"

enum { QUOTED_BYTES = 200 };

struct Legal {
    Signature signature; /* the problem's, with its own name and result */
    Program *program;
    Session *session; /* NULL if there is no program */
    Limits limits;
};

static Program *build(Legal *legal, const Context *context, char *function, GError **error)
{
    const Problem *problem = context->problem;
    if (problem->signature) {
        legal->signature = *problem->signature;
        legal->signature.name = function;
        legal->signature.returns = (Type){.scalar = TYPE_BOOL};
    }
    BuildOptions options = {.signature = problem->signature ? &legal->signature : NULL};
    return program_build(problem->inputs.legal, &options, context->runner, error);
}

/* Its function is named as a solution's is, or `legal`. */
static Program *build_either(Legal *legal, const Context *context, GError **error)
{
    static char own_name[] = "legal";
    const Signature *signature = context->problem->signature;
    g_autoptr(Program) program = build(legal, context, own_name, error);
    return program && signature && !program->called ? build(legal, context, signature->name, error)
                                                    : g_steal_pointer(&program);
}

Legal *legal_new(const Context *context, GError **error)
{
    g_autoptr(Legal) legal = g_new0(Legal, 1);
    if (!context->problem->inputs.legal)
        return g_steal_pointer(&legal);
    legal->limits = context_helper_limits(context);
    legal->program = build_either(legal, context, error);
    Runner *runner =
        program_usable(legal->program, "legal program", error) ? context_new_runner(context, error) : NULL;
    if (!runner)
        return NULL;
    legal->session = session_new(legal->program, runner);
    return g_steal_pointer(&legal);
}

void legal_free(Legal *legal)
{
    if (!legal)
        return;
    session_free(legal->session);
    program_free(legal->program);
    g_free(legal);
}

bool legal_ask(Legal *legal, GBytes *input, bool *accepted, GError **error)
{
    /* A program that only asserts says nothing, or returns nothing. */
    static const char *const YES[] = {"true", "yes", "1", "ok", "legal", "", "null", "undefined", NULL};
    static const char *const NO[] = {"false", "no", "0", "illegal", NULL};
    *accepted = true;
    g_auto(Reply) reply = {0};
    if (!legal->session)
        return true;
    if (!session_call(legal->session, &(Call){.input = input, .limits = legal->limits}, &reply, error))
        return false;
    if (reply.verdict == RE && !reply.loading) {
        *accepted = reply.exit_status == KATTIS_ACCEPTS;
        return true;
    }
    if (reply.verdict != AC) {
        g_autofree char *why = reply_explain(&reply);
        return fault_judge(error, "the legal program %s gave no answer: %s", legal->program->name, why);
    }
    g_autofree char *said = g_strstrip(text_cut(reply.output, QUOTED_BYTES)),
                    *word = g_ascii_strdown(said, -1);
    *accepted = g_strv_contains(YES, word);
    return *accepted || g_strv_contains(NO, word) ||
           fault_judge(error, "the legal program %s must answer true or false, but gave: %s",
                       legal->program->name, said);
}
