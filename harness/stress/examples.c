#include "harness/stress/examples.h"

#include "harness/input/plain.h"
#include "harness/stress/pursue.h"

enum { MOST_EXAMPLES = 12 };

/* NULL, with a warning, if the limits do not allow it. */
static Input *as_declared(Search *search, const Case *example, GBytes *text)
{
    const Tester *tester = search->testers->pdata[0];
    g_autoptr(GError) unread = NULL;
    g_autoptr(Input) input = input_parse(search->problem->inputs, text, "it", &unread);
    const char *flaw = input ? input_flaw(input) : unread->message;
    bool legal = true;
    if (!flaw && !legal_ask(tester->legal, text, &legal, &search->error))
        return NULL;
    if (!flaw && legal)
        return g_steal_pointer(&input);
    say("warning: the example %s is not legal by the limits, which may be mistaken: %s", example->name,
        flaw ? flaw : "the legal program refuses it");
    return NULL;
}

static Attempt *try_example(Search *search, const Case *example)
{
    const Problem *problem = search->problem;
    const Tester *tester = search->testers->pdata[0];
    g_autoptr(GBytes) stored = case_input(problem, example, &search->error);
    g_autoptr(Input) plain =
        stored ? input_parse(plain_inputs(problem->signature), stored, example->name, &search->error) : NULL;
    if (!plain)
        return NULL;
    RunMode mode = {.seconds = search->time_limit, .fresh = true, .example = example};
    g_autoptr(Attempt) failure = pursue_once(search, plain, mode);
    if (search->error || (failure && (failure->verdict == TLE || attempt_reply(failure)->loading)))
        return g_steal_pointer(&failure);

    /* Once more as any other input, since only that can be shrunk; and it shows the reference at work. */
    g_autoptr(GBytes) text = input_text(plain, FORM_CASE);
    g_autoptr(Input) input = as_declared(search, example, text);
    const Program *reference = tester->context->reference;
    mode.example = NULL;
    g_autoptr(Attempt) suspect = input && (failure || reference) ? pursue_once(search, input, mode) : NULL;
    if (suspect && !failure && suspect->verdict == WA)
        return fault_judge(&search->error, "the reference %s gives a wrong answer on the example %s",
                           reference->name, example->name);
    pursue_start(search);
    Attempt *small = suspect ? pursue(search, g_steal_pointer(&suspect)) : NULL;
    if (small && failure && small->count > 1 && !reference) {
        const Program *wrong = tester->solutions->pdata[failure->who];
        say("%s fails the example %s, so suspect it first", wrong->name, example->name);
    }
    return small ? small : g_steal_pointer(&failure);
}

Attempt *examples_try(Search *search)
{
    int left = MOST_EXAMPLES;
    EACH_ITEM (const Case, test, search->problem->cases) {
        bool is_example = search->problem->plain || g_str_equal(test->group->name, "sample");
        Attempt *found = is_example && left-- > 0 && !search->error ? try_example(search, test) : NULL;
        if (found) {
            findings_count(search->findings, found);
            return found;
        }
    }
    return NULL;
}
